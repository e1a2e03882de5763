#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// Draws telegraph markers, a boss's aura and its phase transitions. Draw them before the actors.
void drawBossTelegraphs(const DrawContext& screen, const Simulation& simulation, double blend,
                        AccessibilityOptions accessibility = {});

} // namespace ledgehound
