#pragma once

#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/physics/terrain.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// A running ability, with its owner's body at the interpolated position.
struct InterpolatedAttack {
    const AbilityCast& cast;
    Body body;
    Facing facing = Facing::Right;
};

/// The area that a melee hit, a charge or a leap's landing will cover, up to the first wall. Empty for other effects.
std::optional<HitShape> computeAttackHitArea(const InterpolatedAttack& attack, const Terrain& terrain);

/// During a wind-up, marks the place that will be hit. The mark is full when the hit comes.
void drawAttackTelegraph(const DrawContext& screen, const InterpolatedAttack& attack, const Terrain& terrain);

/// A striped area that is about to be hit. It fills from its middle, and is full when `progress` is 1.
void drawDangerZone(const DrawContext& screen, const HitShape& zone, double progress);

/// The arc of a melee hit, the rush of a charge or the flash of a shot, while it is active and just after.
void drawAttackEffect(const DrawContext& screen, const InterpolatedAttack& attack, Color color);

} // namespace ledgehound
