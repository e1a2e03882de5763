#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/presentation.hpp>
#include <ledgehound/view/screen.hpp>

namespace ledgehound {

/// Telegraphs' marks, a boss's aura and its transitions. They go behind the actors.
void drawPortents(const Screen& screen, const Simulation& simulation, double blend, Comfort comfort = {});

} // namespace ledgehound
