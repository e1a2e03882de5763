#pragma once

#include <ledgehound/combat/combat_context.hpp>
#include <ledgehound/combat/shots/projectile.hpp>

/// Turns an emitter into shots. The game, the forecasts and the choice of attacks all use this, so they agree.
namespace ledgehound {

/// Who or what emits, and where it is. A shot that emits is a body of no size.
struct EmitSite {
    ActorId owner;
    TeamId team;
    /// The one that the emitter is part of.
    MovesetId moveset;
    Body body;
    Facing facing = Facing::Right;
    Vec2 forward{1, 0};
    CastAim aim;
    /// The target's centre now.
    Vec2 targetPoint;
    double damageScale = 1;
    int repeatIndex = 0;
    Tick now = 0;
    /// In place of the emitter's own count.
    std::optional<int> countOverride;
    /// The first of the chain of spawns that led to its owner.
    ActorId firstAncestor;
    /// Who gets the credit, if its owner is a prop.
    ActorId credited;
};

/// For an emitter of its present moveset, with no repeat.
EmitSite makeEmitSite(const CombatContext& context, const CastAim& aim);
/// For a track of its running ability.
EmitSite makeEmitSite(const CombatContext& context, std::size_t track);

/// For an emitter of a shot.
EmitSite makeEmitSite(const Projectile& shot, std::optional<Vec2> targetCentre, Tick now);

/// The point that an emitter's offset is measured from.
Vec2 emitAnchorPoint(const EmitDef& emit, const EmitSite& site);
/// From there to the middle of its row.
Vec2 emitOffset(const EmitDef& emit, const EmitSite& site);

/// Where a prop's centre appears, and its velocity. One that would start beyond a wall is left out.
void forEachEmittedProp(const EmitDef& emit, const EmitSite& site, const Terrain& terrain, NumberSource draw,
                        FunctionRef<void(Vec2 centre, Vec2 velocity)> visit);

/// Creates an emitter's shots, with no serial number yet. A shot that would start beyond a wall is visited with
/// `blocked` true and its position at the wall.
void forEachEmittedShot(const EmitDef& emit, const EmitSite& site, const Movesets& movesets, const Terrain& terrain,
                        NumberSource draw, FunctionRef<void(const Projectile& shot, bool blocked)> visit);

} // namespace ledgehound
