#pragma once

#include <ledgehound/lab/findings.hpp>
#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>

/// How the lab's results look in the overlay.
namespace ledgehound {

/// A click on an attack sets `chosen`.
void drawFairnessTable(const FairnessResult& fairness, std::size_t& chosen);
void drawCheeseSpotList(const CheeseResult& cheese);
void drawBalanceTable(const BalanceResult& balance);

/// The time to react at each place of the player's centre, round an enemy that stands at `feet`.
void drawFairnessHeatMap(const GizmoPainter& painter, const FairnessResult& fairness,
                         const AttackFairnessResult& attack, Vec2 feet, Facing facing);
void drawFairnessHeatMapLegend(const FairnessResult& fairness);
void drawCheeseSpotsInViewport(const GizmoPainter& painter, const CheeseResult& cheese);

} // namespace ledgehound
