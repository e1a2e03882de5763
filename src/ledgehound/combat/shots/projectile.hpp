#pragma once

#include <ledgehound/combat/damage.hpp>
#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/shots/motion.hpp>
#include <ledgehound/combat/target.hpp>
#include <ledgehound/physics/rigid_body.hpp>

namespace ledgehound {

/// How a shot's path depends on its owner.
enum class OwnerLink : std::uint8_t { None, Orbits, WillReturn, Returning, Chained };

/// What a shot that is a rigid body has beside its Motion.
struct RigidShotState {
    double mass = 0;
    double chainLength = 0;
    /// Anticlockwise.
    double whirl = 0;
    bool reelsIn = false;
    double angle = 0;
    double spin = 0;
    std::vector<ChainLink> links;
};

/// A shot or a lasting area. It holds all the values that it flies and hits with, as they were drawn when it was
/// emitted.
struct Projectile {
    Vec2 position;
    /// Where it was a tick ago. It hits whatever lies between the two.
    Vec2 previousPosition;
    Motion motion;
    /// From `markedTick` until `startTick` it is only a warning mark.
    Tick startTick = 0;
    Tick expiryTick = 0;
    ActorId owner;
    ActorId target;
    TeamId team;
    /// It is a circle if it has no size.
    double radius = 0;
    Vec2 size;
    /// How far it goes; 0 means no limit.
    double range = 0;
    OwnerLink ownerLink = OwnerLink::None;
    ShotStrikeResult whenStruck = ShotStrikeResult::Nothing;
    bool emits = false;
    bool hasWhileCondition = false;
    /// An orbit's radius is the length of this, a shot that returns goes to this offset from its owner's centre, and a
    /// chain is held there.
    Vec2 ownerOffset;
    Payload payload;
    double blastRadius = 0;
    /// It hits each actor once for each number that it has had.
    std::int32_t serial = 0;
    /// How many more hits it goes on after. Below 0, there is no limit.
    int piercesLeft = 0;
    Tick markedTick = 0;
    MovesetId moveset;
    ShotId shot;
    std::uint64_t seed = 0;
    /// For what it emits, when its owner may be gone.
    ActorId firstAncestor;
    double damageScale = 1;
    /// Who gets the credit for its hits, if a prop owns it.
    ActorId credited;
    RigidShotState rigid;

    bool isRigid() const { return motion.terrain == TerrainResponse::Rigid; }
    Vec2 halfSize() const { return size == Vec2{} ? Vec2{radius, radius} : size / 2; }
    HitShape shape() const {
        return size == Vec2{} ? HitShape{{position, position}, radius} : HitShape{Box::fromCentre(position, size)};
    }
    /// All that it has passed over in this tick.
    Box sweptBounds() const { return Box::fromCorners(previousPosition, position).expanded(halfSize()); }
    const ShotDef& definition(const Movesets& movesets) const { return movesets[moveset].blocks.shots[shot.index()]; }

    /// How far along the way from `previousPosition` to `position` it first touches `box`, from 0 to 1. A shot that is
    /// wider than a wall touches nothing behind it.
    std::optional<double> findSweptHitFraction(const Box& box, const Terrain& terrain) const;
    /// Whether a burst at its position would hit `box`.
    bool blastHits(const Box& box, const Terrain& terrain) const;
};

/// The centres of the actors that steer a shot, if they are there.
struct ShotGuides {
    std::optional<Vec2> owner;
    std::optional<Vec2> target;
};

enum class ShotFlight : std::uint8_t { Continues, EndedAtTerrain, Finished };

/// Moves a shot by one tick. The game, the forecasts and the choice of attacks all use this, so they agree.
ShotFlight advanceProjectile(Projectile& shot, const ShotGuides& guides, CollisionQuery& collision);

/// Moves a point on the ground sideways by `run`, up and down slopes. False if a wall or a gap has stopped it.
bool tryMoveAlongGround(Vec2& point, double run, const Terrain& terrain);

} // namespace ledgehound
