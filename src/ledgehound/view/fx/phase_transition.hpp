#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// The effect round a boss whose phase begins, with `progress` from 0 to 1. Draw it before the boss.
void drawPhaseTransition(const DrawContext& screen, const PhaseDef& phase, const Body& body, double progress,
                         AccessibilityOptions accessibility);

} // namespace ledgehound
