#include <ledgehound/ai/spots.hpp>
#include <ledgehound/nav/safe_place.hpp>

namespace ledgehound {
namespace {

/// A leap that lands this near to its mark is the one that was telegraphed.
constexpr double landingSlack = 0.1;
constexpr int leapTries = 8;
constexpr Tick longestLeap = 6 * ticksPerSecond;

/// The spot for a leap or a teleport: within its leash, and with no wall between it and the aim.
std::optional<Vec2> openSpotNear(const Brain& brain, const Cast& cast, double sideways) {
    const auto spot = safeSpotNear(brain.kind, cast.aim + Vec2{sideways, 0}, cast.aim, brain.atlas.terrain());
    if (!spot || !brain.withinLeash(*spot)) return std::nullopt;
    return cast.technique.effect != Effect::Teleport || mayTeleportTo(brain, *spot) ? spot : std::nullopt;
}

/// On its own side of the player, unless it is cornered there.
Vec2 spotAway(const Brain& brain, const Cast& cast) {
    constexpr double worthCrossing = 1;
    const double side = -sign(brain.self.facing) * cast.technique.distance;
    const Vec2 here = brain.self.body.position;
    const Vec2 near = openSpotNear(brain, cast, side).value_or(here);
    const Vec2 far = openSpotNear(brain, cast, -side).value_or(here);
    return distance(far, cast.aim) > distance(near, cast.aim) + worthCrossing ? far : near;
}

Vec2 destinationOf(const Brain& brain, const Cast& cast) {
    const Technique& technique = cast.technique;
    if (technique.motion.destination == Destination::Away) return spotAway(brain, cast);
    double past = technique.motion.destination == Destination::Behind ? technique.distance : 0;
    if (technique.motion.destination == Destination::Aim && technique.effect == Effect::Teleport)
        past = -(brain.self.body.size.x + brain.quarry.box.size().x) / 2;
    return openSpotNear(brain, cast, past * sign(brain.self.facing)).value_or(brain.self.body.position);
}

Vec2 launchToward(Vec2 offset, double height, const Gait& gait) {
    const double rise = launchSpeed(std::max(offset.y, 0.0) + height, gait.gravity);
    Tick ticks = 0;
    for (double speed = rise, y = 0; (speed > 0 || y > offset.y) && ticks < longestLeap; ++ticks)
        y += fallOneTick(speed, gait);
    return {offset.x / secondsIn(std::max(ticks, 1)), rise};
}

std::optional<Leap> rehearse(const Brain& brain, Vec2 launch) {
    Surroundings& around = brain.navigator.rehearsals();
    Body body = brain.self.body;
    for (Leap leap{launch}; leap.ticks < longestLeap && !body.inHazard && !inPit(body.box());) {
        const Tick tick = brain.now() + leap.ticks;
        around.setTick(tick);
        move(body, leap.intentAt(leap.ticks), brain.profile.gait, around);
        ++leap.ticks;
        if (!body.grounded()) continue;
        leap.landing = body.position;
        const bool safe = !body.inHazard && brain.navigator.meshFor(brain.profile).map().of(body, tick);
        return safe ? std::optional{leap} : std::nullopt;
    }
    return std::nullopt;
}

/// Tries the leap shorter and shorter, down to a hop on the spot.
std::optional<Leap> rehearseLeap(const Brain& brain, Vec2 landing, double height) {
    if (brain.def().move.kind != Locomotion::Ground || !brain.self.body.grounded()) return std::nullopt;
    const Vec2 launch = launchToward(landing - brain.self.body.position, height, brain.profile.gait);
    for (int share = leapTries; share >= 0; --share)
        if (const auto leap = rehearse(brain, {launch.x * share / leapTries, launch.y})) return leap;
    return std::nullopt;
}

} // namespace

std::optional<Vec2> safeSpotNear(const Kind& kind, Vec2 point, Vec2 origin, const Terrain& terrain,
                                 std::span<const Box> occupied) {
    // A point may be far beyond a wall, and the search starts on this side of it.
    if (const auto wall = terrain.cast(origin, {point.x, origin.y}, walls))
        point.x = wall->point.x + sign(origin.x - point.x) * kind.profile.size.x / 2;
    return findSafePlace({.wanted = point,
                          .origin = origin,
                          .support = kind.flies() ? Support::None : Support::Floor,
                          .avoided = shunned,
                          .occupied = occupied},
                         kind.profile, terrain);
}

bool mayTeleportTo(const Brain& brain, Vec2 feet) {
    const Terrain& terrain = brain.atlas.terrain();
    const Body& body = brain.self.body;
    const Box there = Box::standingAt(feet, body.size);
    if (terrain.blocks(body.centre(), there.centre(), {Material::Door})) return false;
    if (!terrain.blocks(body.centre(), there.centre(), walls)) return true;
    const AirMesh& space = brain.navigator.airMeshFor(brain.kind.profile);
    const auto from = space.entryFrom(body.position);
    const auto to = space.entryFrom(feet);
    return from && to && space.connected(from->cell, to->cell);
}

void chooseSpot(const Brain& brain, Cast& cast, bool exact) {
    const Technique& technique = cast.technique;
    const Body& body = brain.self.body;
    if (!EnumSet{Effect::Leap, Effect::Teleport, Effect::Summon}.has(technique.effect)) return;
    const Terrain& terrain = brain.atlas.terrain();
    if (exact) {
        const auto spot = safeSpotNear(brain.kind, cast.aim, cast.aim + Vec2{0, body.size.y / 2}, terrain);
        const bool allowed = spot && (technique.effect == Effect::Leap || mayTeleportTo(brain, *spot));
        cast.spot = allowed ? *spot : body.position;
    } else if (technique.effect == Effect::Summon) {
        const Vec2 ahead = body.centre() + faced({technique.distance, 0}, brain.self.facing);
        cast.spot = safeSpotNear(brain.kind, ahead, body.centre(), terrain).value_or(body.position);
    } else {
        cast.spot = destinationOf(brain, cast);
    }
    // The telegraph shows where it will really come down.
    if (technique.effect == Effect::Leap && !exact) {
        const auto leap = rehearseLeap(brain, cast.spot, technique.motion.leapHeight);
        cast.launch = leap ? leap->launch : Vec2{};
        cast.spot = leap ? leap->landing : body.position;
    }
}

std::optional<Leap> takeOff(const Brain& brain, const Cast& cast) {
    // The leap that was telegraphed is kept unless a push or a door has spoilt it since.
    if (cast.launch != Vec2{} && brain.self.body.grounded())
        if (const auto leap = rehearse(brain, cast.launch); leap && distance(leap->landing, cast.spot) < landingSlack)
            return leap;
    return rehearseLeap(brain, cast.spot, cast.technique.motion.leapHeight);
}

} // namespace ledgehound
