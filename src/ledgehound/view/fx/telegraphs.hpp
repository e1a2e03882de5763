#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// Marks the places that an enemy's running ability will hit, from its forecast. A mark is full when its hit comes.
/// `shift` leads from the enemy's place in the simulation to where it is drawn.
void drawAttackTelegraph(const DrawContext& screen, const Simulation& simulation, const Enemy& enemy, Vec2 shift);

/// Marks the shots that are about to appear.
void drawShotMarkers(const DrawContext& screen, const Simulation& simulation);

/// A striped area that is about to be hit. It fills from its middle, and is full when `progress` is 1.
void drawDangerZone(const DrawContext& screen, const HitShape& zone, double progress);

} // namespace ledgehound
