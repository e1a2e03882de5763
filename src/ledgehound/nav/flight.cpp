#include <ledgehound/nav/flight.hpp>
#include <ledgehound/nav/surface_map.hpp>

namespace ledgehound {
namespace {

/// How near to its mark on a ladder a flying body reaches for it.
constexpr Vec2 catchReach{0.3, 0.35};

bool walksOff(const Manoeuvre& manoeuvre) {
    return manoeuvre.kind == LinkKind::Fall && manoeuvre.origin != SurfaceKind::Ladder;
}

Intent steerTo(double x, const Body& body, const Profile& profile) {
    return {.velocity = {arrivalSpeed(x - body.position.x, profile.speed, profile.gait.acceleration), 0}};
}

/// Between a ladder and a floor that touches it, holding on all the way.
Intent stepAcross(const Flight& flight, const Body& body) {
    const Manoeuvre& manoeuvre = flight.manoeuvre;
    const Vec2 offset = manoeuvre.landing - body.position;
    const Vec2 limit{std::max(flight.profile.speed, flight.profile.climbSpeed), flight.profile.climbSpeed};
    return {.velocity = Box{-limit, limit}.clamp(offset / tickSeconds),
            .hold = manoeuvre.destination == SurfaceKind::Ladder || length(offset) > touching};
}

/// The run to the take-off point; nothing once another step would pass it.
std::optional<Intent> runUp(const Flight& flight, const Body& body) {
    const Manoeuvre& manoeuvre = flight.manoeuvre;
    if (walksOff(manoeuvre))
        return body.grounded() ? std::optional{steerTo(manoeuvre.steering[0].x, body, flight.profile)} : std::nullopt;
    if (!manoeuvre.hasRunUp()) return std::nullopt;
    const double way = sign(manoeuvre.takeOff.x - manoeuvre.start.x);
    const double wanted = way * flight.profile.speed;
    const double speed = approach(body.velocity.x, wanted, flight.profile.gait.acceleration * tickSeconds);
    if ((body.position.x + speed * tickSeconds - manoeuvre.takeOff.x) * way > 0 || body.blocked) return std::nullopt;
    return Intent{.velocity = {wanted, 0}};
}

bool reachesForLadder(const Flight& flight, const Body& body) {
    const Manoeuvre& manoeuvre = flight.manoeuvre;
    const Vec2 offset = manoeuvre.landing - body.position;
    return manoeuvre.destination == SurfaceKind::Ladder && std::abs(offset.x) < catchReach.x &&
           (std::abs(offset.y) < catchReach.y || (offset.y > 0 && body.velocity.y < 0));
}

/// Whether a body that has just landed can stop before it slides off the surface or into harm.
bool canStop(Body body, Spot spot, const Profile& profile, const SurfaceMap& map, Surroundings& around) {
    const double slide = body.velocity.x * std::abs(body.velocity.x) / (2 * profile.gait.acceleration);
    const Surface& surface = map[spot.surface];
    if (body.climbing() || surface.extent().contains(spot.at.x + slide)) return true;
    const bool rightward = slide > 0;
    if (surface.ledge[rightward ? 1 : 0]) return false;
    // The surface ends at a wall, which will do, or at a hazard, which will not.
    body.position = rightward ? surface.points.back() : surface.points.front();
    return !around.crosses(body.box().grown({2 * hazardBerth, 0}), shunned);
}

} // namespace

Intent pilot(Flight& flight, Body& body) {
    const Manoeuvre& manoeuvre = flight.manoeuvre;
    ++flight.ticks;
    if (manoeuvre.kind == LinkKind::Ladder) return stepAcross(flight, body);
    if (manoeuvre.kind == LinkKind::Teleport && flight.ticks == manoeuvre.ticks) body.position = manoeuvre.landing;
    if (manoeuvre.steering.empty()) return {.instant = true};
    if (flight.airborne < 0)
        if (const auto run = runUp(flight, body)) return *run;

    ++flight.airborne;
    double x = manoeuvre.steering[0].x;
    for (const Steer& steer : manoeuvre.steering)
        if (steer.tick <= flight.airborne) x = steer.x;
    Intent intent = steerTo(x, body, flight.profile);
    if (flight.airborne == 0) {
        intent.launch = manoeuvre.launch;
        intent.drop = manoeuvre.kind == LinkKind::Drop;
    } else {
        intent.hold = reachesForLadder(flight, body);
    }
    return intent;
}

bool touchedDown(const Flight& flight, const Body& body) {
    const Manoeuvre& manoeuvre = flight.manoeuvre;
    if (body.footing == Footing::Air || flight.ticks == 0) return false;
    if (manoeuvre.kind == LinkKind::Ladder)
        return distance(body.position, manoeuvre.landing) < 1e-3 &&
               body.climbing() == (manoeuvre.destination == SurfaceKind::Ladder);
    if (manoeuvre.kind == LinkKind::Ride || manoeuvre.kind == LinkKind::Teleport)
        return flight.ticks >= manoeuvre.ticks;
    if (flight.airborne >= 0) return true;
    // It may walk straight onto what lies just below, or onto a platform that is level with the ledge.
    return walksOff(manoeuvre) &&
           (body.position.x - manoeuvre.takeOff.x) * sign(manoeuvre.steering[0].x - manoeuvre.takeOff.x) > 0;
}

std::optional<Landing> rehearse(const Manoeuvre& manoeuvre, Body body, const Profile& profile, const SurfaceMap& map,
                                Surroundings& around, std::vector<Vec2>* path) {
    Flight flight{manoeuvre, profile};
    // One that begins off the mesh is on its way out of trouble, and any way will do.
    const bool excused = !map.of(body, around.tick().value_or(0));
    while (!touchedDown(flight, body)) {
        if (flight.overdue() || inPit(body.box())) return std::nullopt;
        if (const auto tick = around.tick()) around.setTick(*tick + 1);
        move(body, pilot(flight, body), profile.gait, around);
        if (path) path->push_back(body.position);
        const bool harmed = body.inHazard || around.crosses(body.box(), {Material::Forbidden});
        if (harmed && !excused) return std::nullopt;
    }
    const auto spot = map.of(body, around.tick().value_or(0));
    const bool tooFar = profile.maxDrop > 0 && !manoeuvre.steering.empty() &&
                        manoeuvre.takeOff.y - body.position.y > profile.maxDrop + touching;
    if (!spot || tooFar || !canStop(body, *spot, profile, map, around)) return std::nullopt;
    return Landing{*spot, flight.ticks};
}

Body restingOn(const Surface& surface, Vec2 feet, const Profile& profile) {
    return {.position = feet,
            .size = profile.size,
            .footing = surface.kind == SurfaceKind::Ladder ? Footing::Ladder : Footing::Ground,
            .platform = surface.platform};
}

} // namespace ledgehound
