#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// The arc of a hit, the rush of a charge, a beam or the flash of a shot, while it acts and just after, and the cues of
/// an ability. `shift` leads from the actor's place in the simulation to where it is drawn.
void drawAttackEffects(const DrawContext& screen, const Simulation& simulation, const Actor& actor, Vec2 shift);

/// A chain of links.
void drawChain(const DrawContext& screen, Vec2 from, std::span<const ChainLink> through, Vec2 to);

} // namespace ledgehound
