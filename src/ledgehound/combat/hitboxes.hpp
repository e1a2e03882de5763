#pragma once

#include <ledgehound/combat/combat_context.hpp>
#include <ledgehound/combat/hit_shape.hpp>

namespace ledgehound {

/// What a hitbox is fixed to.
struct HitboxPlacement {
    /// Its owner's, or a point for a hitbox at the aim or the target.
    Body body;
    Facing facing = Facing::Right;
    Vec2 aimDirection;
};

/// For a hitbox of a running ability. Nothing if it is fixed to a target that is not there.
std::optional<HitboxPlacement> placeHitbox(const HitboxTrack& track, const CombatContext& context);

/// A hitbox as it is after `progress` of its time, from 0 to 1. With terrain, a beam ends at the first wall.
HitShape computeHitShape(const HitboxTrack& track, const HitboxPlacement& placement, double progress, NumberSource draw,
                         const Terrain* terrain);

/// The first hitbox of an expanded ability, as it starts on a body that aims ahead.
std::optional<HitShape> findFirstHitShape(const AbilityDef& expanded, const Body& body, Facing facing);

/// A hitbox that is open in this tick.
struct OpenHitbox {
    const HitboxTrack& track;
    std::size_t trackIndex = 0;
    HitShape shape;
    /// No wall may lie between this and what it hits.
    Box source;
};

/// Visits the open hitboxes of a running ability, in the order of its file. A shape includes what it has passed over in
/// this tick, and one that turns quickly is visited at several angles, so that nothing is skipped.
void forEachOpenHitbox(const CombatContext& context, FunctionRef<void(const OpenHitbox&)> visit);

} // namespace ledgehound
