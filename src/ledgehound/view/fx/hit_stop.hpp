#pragma once

#include <ledgehound/sim/simulation.hpp>

#include <span>

namespace ledgehound {

/// The seconds for which the window's clock holds after the tick that had these events: the longest stop that applies.
/// Only blows that the player deals or takes count, and burns do not. A swing through a crowd stops once.
/// It delays ticks and never changes one.
double computeHitStopSeconds(const Simulation& simulation, std::span<const Event> events);

/// Whether the damage came all at once from outside, unlike a burn's.
bool isDirectHit(const Damaged& damaged);

} // namespace ledgehound
