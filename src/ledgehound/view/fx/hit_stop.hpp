#pragma once

#include <ledgehound/sim/simulation.hpp>

#include <span>

namespace ledgehound {

/// How many seconds the game freezes after a tick with these events: the longest hit stop that applies.
/// Only hits that the player deals or takes count, and burns do not. A swing through a crowd stops once.
/// It delays ticks, and never changes their results.
double computeHitStopSeconds(const Simulation& simulation, std::span<const Event> events);

} // namespace ledgehound
