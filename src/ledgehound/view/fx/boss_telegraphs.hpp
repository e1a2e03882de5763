#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// Telegraphs' marks, a boss's aura and its transitions. They go behind the actors.
void drawBossTelegraphs(const DrawContext& screen, const Simulation& simulation, double blend,
                        AccessibilityOptions accessibility = {});

} // namespace ledgehound
