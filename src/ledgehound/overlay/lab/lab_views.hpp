#pragma once

#include <ledgehound/lab/findings.hpp>
#include <ledgehound/overlay/gizmos/pen.hpp>

/// How the lab's results look in the overlay.
namespace ledgehound {

/// A click on an attack sets `chosen`.
void drawFairness(const Fairness& fairness, std::size_t& chosen);
void drawCheeseList(const Cheese& cheese);
void drawBalance(const Balance& balance);

/// The time to react at each place of the player's centre, round an enemy that stands at `feet`.
void drawHeatMap(const Pen& pen, const Fairness& fairness, const AttackFairness& attack, Vec2 feet, Facing facing);
void drawHeatLegend(const Fairness& fairness);
void drawCheeseMap(const Pen& pen, const Cheese& cheese);

} // namespace ledgehound
