#include <ledgehound/ai/ability_destinations.hpp>
#include <ledgehound/nav/query/safe_place.hpp>

namespace ledgehound {
namespace {

/// A leap that lands this near to its destination counts as the one that was telegraphed.
constexpr double leapLandingTolerance = 0.1;
constexpr int maxLeapAttempts = 8;
constexpr Tick maxLeapTicks = 6 * ticksPerSecond;

/// The spot for a leap or a teleport: within its leash, and with no wall between it and the aim.
std::optional<Vec2> findOpenDestination(const AiContext& ai, const AbilityCast& cast, double sideways) {
    const auto spot = findSafePositionNear(ai.kind, cast.aim + Vec2{sideways, 0}, cast.aim, ai.navWorld.terrain());
    if (!spot || !ai.isWithinLeash(*spot)) return std::nullopt;
    return cast.params.effect != AbilityEffect::Teleport || isConnectedWithoutClosedDoors(ai, *spot) ? spot
                                                                                                     : std::nullopt;
}

/// On its own side of the player, unless it is cornered there.
Vec2 findDestinationAwayFromPlayer(const AiContext& ai, const AbilityCast& cast) {
    constexpr double worthCrossing = 1;
    const double side = -sign(ai.self.facing) * cast.params.distance;
    const Vec2 here = ai.self.body.position;
    const Vec2 near = findOpenDestination(ai, cast, side).value_or(here);
    const Vec2 far = findOpenDestination(ai, cast, -side).value_or(here);
    return distance(far, cast.aim) > distance(near, cast.aim) + worthCrossing ? far : near;
}

Vec2 computeCastDestination(const AiContext& ai, const AbilityCast& cast) {
    const AbilityParams& params = cast.params;
    if (params.motion.destination == AbilityDestinationMode::Away) return findDestinationAwayFromPlayer(ai, cast);
    double past = params.motion.destination == AbilityDestinationMode::Behind ? params.distance : 0;
    if (params.motion.destination == AbilityDestinationMode::Aim && params.effect == AbilityEffect::Teleport)
        past = -(ai.self.body.size.x + ai.target.box.size().x) / 2;
    return findOpenDestination(ai, cast, past * sign(ai.self.facing)).value_or(ai.self.body.position);
}

Vec2 computeLeapVelocity(Vec2 offset, double height, const MotorParams& motorParams) {
    const double rise = jumpSpeedForHeight(std::max(offset.y, 0.0) + height, motorParams.gravity);
    Tick ticks = 0;
    for (double speed = rise, y = 0; (speed > 0 || y > offset.y) && ticks < maxLeapTicks; ++ticks)
        y += integrateFall(speed, motorParams);
    return {offset.x / secondsIn(std::max(ticks, 1)), rise};
}

std::optional<LeapTrajectory> simulateLeap(const AiContext& ai, Vec2 launchVelocity) {
    CollisionQuery& collision = ai.navigator.scratchCollision();
    Body body = ai.self.body;
    for (LeapTrajectory leap{launchVelocity};
         leap.ticks < maxLeapTicks && !body.inHazard && !hasFallenIntoPit(body.box());) {
        const Tick tick = ai.now() + leap.ticks;
        collision.setTick(tick);
        move(body, leap.intentAt(leap.ticks), ai.profile.motorParams, collision);
        ++leap.ticks;
        if (!body.grounded()) continue;
        leap.landing = body.position;
        const bool safe = !body.inHazard && ai.navigator.groundMeshFor(ai.profile).surfaceMap().locateBody(body, tick);
        return safe ? std::optional{leap} : std::nullopt;
    }
    return std::nullopt;
}

/// Tries the leap shorter and shorter, down to a hop on the spot.
std::optional<LeapTrajectory> findSafeLeap(const AiContext& ai, Vec2 landing, double height) {
    if (ai.def().move.kind != LocomotionKind::Ground || !ai.self.body.grounded()) return std::nullopt;
    const Vec2 launchVelocity = computeLeapVelocity(landing - ai.self.body.position, height, ai.profile.motorParams);
    for (int attempt = maxLeapAttempts; attempt >= 0; --attempt)
        if (const auto leap = simulateLeap(ai, {launchVelocity.x * attempt / maxLeapAttempts, launchVelocity.y}))
            return leap;
    return std::nullopt;
}

} // namespace

std::optional<Vec2> findSafePositionNear(const Archetype& kind, Vec2 point, Vec2 origin, const Terrain& terrain,
                                         std::span<const Box> occupiedBoxes) {
    // A point may be far beyond a wall, and the search starts on this side of it.
    if (const auto wall = terrain.raycast(origin, {point.x, origin.y}, wallMaterials))
        point.x = wall->point.x + sign(origin.x - point.x) * kind.profile.size.x / 2;
    return findSafePlace({.desiredPosition = point,
                          .sameSideAs = origin,
                          .groundRequirement = kind.flies() ? GroundRequirement::None : GroundRequirement::Floor,
                          .materialsToAvoid = avoidedMaterials,
                          .occupiedBoxes = occupiedBoxes},
                         kind.profile, terrain);
}

bool isConnectedWithoutClosedDoors(const AiContext& ai, Vec2 feet) {
    const Terrain& terrain = ai.navWorld.terrain();
    const Body& body = ai.self.body;
    const Box there = Box::fromFeet(feet, body.size);
    if (terrain.isLineBlocked(body.centre(), there.centre(), {TerrainMaterial::Door})) return false;
    if (!terrain.isLineBlocked(body.centre(), there.centre(), wallMaterials)) return true;
    const AirMesh& space = ai.navigator.airMeshFor(ai.kind.profile);
    const auto from = space.findNearestFreePoint(body.position);
    const auto to = space.findNearestFreePoint(feet);
    return from && to && space.areCellsConnected(from->cell, to->cell);
}

void chooseCastDestination(const AiContext& ai, AbilityCast& cast, bool exact) {
    const AbilityParams& params = cast.params;
    const Body& body = ai.self.body;
    if (!EnumSet{AbilityEffect::Leap, AbilityEffect::Teleport, AbilityEffect::Summon}.has(params.effect)) return;
    const Terrain& terrain = ai.navWorld.terrain();
    if (exact) {
        const auto spot = findSafePositionNear(ai.kind, cast.aim, cast.aim + Vec2{0, body.size.y / 2}, terrain);
        const bool allowed = spot && (params.effect == AbilityEffect::Leap || isConnectedWithoutClosedDoors(ai, *spot));
        cast.destination = allowed ? *spot : body.position;
    } else if (params.effect == AbilityEffect::Summon) {
        const Vec2 ahead = body.centre() + mirrorByFacing({params.distance, 0}, ai.self.facing);
        cast.destination = findSafePositionNear(ai.kind, ahead, body.centre(), terrain).value_or(body.position);
    } else {
        cast.destination = computeCastDestination(ai, cast);
    }
    // The telegraph shows where it will really come down.
    if (params.effect == AbilityEffect::Leap && !exact) {
        const auto leap = findSafeLeap(ai, cast.destination, params.motion.leapHeight);
        cast.leapVelocity = leap ? leap->launchVelocity : Vec2{};
        cast.destination = leap ? leap->landing : body.position;
    }
}

std::optional<LeapTrajectory> planLeap(const AiContext& ai, const AbilityCast& cast) {
    // Keep the telegraphed leap, unless knockback or a door has made it invalid.
    if (cast.leapVelocity != Vec2{} && ai.self.body.grounded())
        if (const auto leap = simulateLeap(ai, cast.leapVelocity);
            leap && distance(leap->landing, cast.destination) < leapLandingTolerance)
            return leap;
    return findSafeLeap(ai, cast.destination, cast.params.motion.leapHeight);
}

} // namespace ledgehound
