#include <ledgehound/ai/spots.hpp>

namespace ledgehound {
namespace {

/// How far from a point with no floor under it one is looked for.
constexpr double searchRadius = 4;
/// A point may be a body's feet, which rounding can leave just under its floor.
constexpr Vec2 lift{0, 0.1};
constexpr int leapTries = 8;
constexpr Tick longestLeap = 6 * ticksPerSecond;

/// It is within its leash, and no wall stands between it and `seenFrom`: a teleport never leaves a closed arena.
std::optional<Vec2> openSpotNear(const Brain& brain, Vec2 point, Vec2 seenFrom) {
    const Terrain& terrain = brain.atlas.terrain();
    if (const auto wall = terrain.cast(seenFrom, point, walls))
        point = wall->point + normalized(seenFrom - point) * (brain.self.body.size.x / 2);
    const auto spot = safeSpotNear(brain.kind, point, brain.navigator, terrain);
    if (!spot || !brain.withinLeash(*spot)) return std::nullopt;
    return terrain.cast(seenFrom, *spot + Vec2{0, brain.self.body.size.y / 2}, walls) ? std::nullopt : spot;
}

/// On its own side of the player, unless it is cornered there.
Vec2 spotAway(const Brain& brain, const Cast& cast) {
    constexpr double worthCrossing = 1;
    const double side = -sign(brain.self.facing) * cast.technique.distance;
    const Vec2 here = brain.self.body.position;
    const Vec2 near = openSpotNear(brain, cast.aim + Vec2{side, 0}, cast.aim).value_or(here);
    const Vec2 far = openSpotNear(brain, cast.aim - Vec2{side, 0}, cast.aim).value_or(here);
    return distance(far, cast.aim) > distance(near, cast.aim) + worthCrossing ? far : near;
}

Vec2 destinationOf(const Brain& brain, const Cast& cast) {
    const Technique& technique = cast.technique;
    if (technique.motion.destination == Destination::Away) return spotAway(brain, cast);
    double past = technique.motion.destination == Destination::Behind ? technique.distance : 0;
    if (technique.motion.destination == Destination::Aim && technique.effect == Effect::Teleport)
        past = -(brain.self.body.size.x + brain.quarry.box.size().x) / 2;
    return openSpotNear(brain, cast.aim + faced({past, 0}, brain.self.facing), cast.aim)
        .value_or(brain.self.body.position);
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

std::optional<Vec2> safeSpotNear(const Kind& kind, Vec2 point, Navigator& navigator, const Terrain& terrain) {
    if (kind.flies())
        return terrain.fits(Box::standingAt(point, kind.profile.size)) ? std::optional{point} : std::nullopt;
    const SurfaceMap& map = navigator.meshFor(kind.profile).map();
    auto spot = map.below(point + lift);
    if (!spot || point.y - spot->at.y > searchRadius)
        if (const auto near = map.nearest(point, searchRadius)) spot = near;
    if (!spot) return std::nullopt;
    return map[spot->surface].nearest(spot->at, kind.profile);
}

void chooseSpot(const Brain& brain, Cast& cast, bool exact) {
    const Technique& technique = cast.technique;
    const Body& body = brain.self.body;
    if (!EnumSet{Effect::Leap, Effect::Teleport, Effect::Summon}.has(technique.effect)) return;
    if (exact) {
        cast.spot = safeSpotNear(brain.kind, cast.aim, brain.navigator, brain.atlas.terrain()).value_or(body.position);
    } else if (technique.effect == Effect::Summon) {
        const Vec2 ahead = body.centre() + faced({technique.distance, 0}, brain.self.facing);
        cast.spot = openSpotNear(brain, ahead, body.centre()).value_or(body.position);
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
        if (const auto leap = rehearse(brain, cast.launch); leap && distance(leap->landing, cast.spot) < lift.y)
            return leap;
    return rehearseLeap(brain, cast.spot, cast.technique.motion.leapHeight);
}

} // namespace ledgehound
