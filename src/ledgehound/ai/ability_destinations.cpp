#include <ledgehound/ai/ability_destinations.hpp>
#include <ledgehound/nav/query/safe_place.hpp>

namespace ledgehound {
namespace {

/// A leap that lands this near to its destination counts as the one that was telegraphed.
constexpr double leapLandingTolerance = 0.1;
constexpr int maxLeapAttempts = 8;
constexpr Tick maxLeapTicks = 6 * ticksPerSecond;

/// Finds the end of one leap or teleport.
struct DestinationFinder {
    const AiContext& ai;
    const CastAim& aim;
    const MoveTrack& track;
    double distance = 0;
    const Body& body = ai.self.body;

    /// With no wall between it and `origin`.
    std::optional<Vec2> findNear(Vec2 point, Vec2 origin) const {
        const auto spot = findSafePositionNear(ai.kind, point, origin, ai.navWorld.terrain());
        return spot && (track.kind == AbilityMoveKind::Leap || isConnectedWithoutClosedDoors(ai, *spot)) ? spot
                                                                                                         : std::nullopt;
    }

    /// Within its leash, or else where it stands.
    Vec2 findBeside(Vec2 origin, double forward) const {
        const auto spot = findNear(origin + Vec2{forward * sign(ai.self.facing), 0}, origin);
        return spot && ai.isWithinLeash(*spot) ? *spot : body.position;
    }

    Vec2 findAt(Vec2 feet) const { return findNear(feet, feet + Vec2{0, body.size.y / 2}).value_or(body.position); }

    /// On its own side of its target, unless it is cornered there.
    Vec2 findAway() const {
        constexpr double worthCrossing = 1;
        const Vec2 near = findBeside(aim.point, -distance);
        const Vec2 far = findBeside(aim.point, distance);
        return length(far - aim.point) > length(near - aim.point) + worthCrossing ? far : near;
    }

    Vec2 find() const {
        using enum AbilityDestinationMode;
        if (aim.isExact) return findAt(aim.point);
        if (track.destination != Home && track.destination != Toward && !ai.target.present) return body.position;
        switch (track.destination) {
        case Aim:
            return findBeside(
                aim.point, track.kind == AbilityMoveKind::Teleport ? -(body.size.x + ai.target.box.size().x) / 2 : 0);
        case Behind: return findBeside(aim.point, distance);
        case Away: return findAway();
        case Toward: return findBeside(body.centre(), distance);
        case Onto: return findBeside(aim.point, 0);
        case Home: break;
        }
        return findAt(ai.self.fsm.home);
    }
};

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
    const Vec2 launchVelocity =
        computeLeap(ai.self.body.position, landing, height, ai.profile.motorParams).launchVelocity;
    for (int attempt = maxLeapAttempts; attempt >= 0; --attempt)
        if (const auto leap = simulateLeap(ai, {launchVelocity.x * attempt / maxLeapAttempts, launchVelocity.y}))
            return leap;
    return std::nullopt;
}

void chooseDestination(const AiContext& ai, AbilityCast& cast, const MoveTrack& track, std::size_t index) {
    const CombatContext combat = ai.combat();
    const MoveNumbers numbers = drawMoveNumbers(track, combat.numbersOfTrack(index));
    CastMovement& movement = cast.movement;
    movement.destinationTrack = static_cast<std::uint8_t>(index);
    movement.destination = DestinationFinder{ai, cast.aim, track, numbers.distance}.find();
    movement.leapVelocity = {};
    if (track.kind != AbilityMoveKind::Leap || cast.aim.isExact) return;
    // The telegraph shows where it will really come down.
    const auto leap = findSafeLeap(ai, movement.destination, numbers.leapHeight);
    if (leap) movement.leapVelocity = leap->launchVelocity;
    movement.destination = leap ? leap->landing : ai.self.body.position;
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

void chooseNextDestination(const AiContext& ai, AbilityCast& cast) {
    bool done = false;
    cast.definition(ai.movesets).tracks.forEachOf<MoveTrack>([&](const MoveTrack& track, std::size_t index) {
        if (done || !track.hasDestination() || cast.tracks[index].status == TrackStatus::Over) return;
        done = true;
        if (!cast.tracks[index].underWay) chooseDestination(ai, cast, track, index);
    });
}

Vec2 resolveDestination(const AiContext& ai, AbilityCast& cast, std::size_t track) {
    cast.definition(ai.movesets).tracks.forEachOf<MoveTrack>([&](const MoveTrack& move, std::size_t index) {
        if (index == track && cast.movement.destinationTrack != index)
            chooseDestination(ai.withTarget(cast.aim.target), cast, move, index);
    });
    return cast.movement.destination;
}

std::optional<LeapTrajectory> planLeap(const AiContext& ai, AbilityCast& cast, std::size_t track, double height) {
    const Vec2 destination = resolveDestination(ai, cast, track);
    // Keep the telegraphed leap, unless knockback or a door has made it invalid.
    if (cast.movement.leapVelocity != Vec2{} && ai.self.body.grounded())
        if (const auto leap = simulateLeap(ai, cast.movement.leapVelocity);
            leap && distance(leap->landing, destination) < leapLandingTolerance)
            return leap;
    return findSafeLeap(ai, destination, height);
}

} // namespace ledgehound
