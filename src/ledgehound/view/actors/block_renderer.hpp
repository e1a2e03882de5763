#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

/// The default look of the blocks that are fixed to a body.
namespace ledgehound {

/// A glow behind the body for each modifier that was applied to it.
void drawModifierGlows(const DrawContext& screen, const Simulation& simulation, const Actor& actor,
                       const Body& drawnBody);

/// Its parts, and the arc of a modifier that guards. A shield is steel, a part that can break is bronze, a weak point
/// glows, and a part that hurts has spikes.
void drawPartsAndGuard(const DrawContext& screen, const Simulation& simulation, const Actor& actor,
                       const Body& drawnBody);

} // namespace ledgehound
