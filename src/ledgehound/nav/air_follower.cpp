#include <ledgehound/nav/air_follower.hpp>

namespace ledgehound {
namespace {

constexpr double airArrivalSlack = 0.02;
/// How far above or below its end a flyer may bob and still be there.
constexpr double hoverRoom = 1;
/// The share of its acceleration that it plans to brake with. The rest is for steering.
constexpr double braking = 0.85;
/// On its way the bob is at most this share of its speed, so that it always gains ground.
constexpr double bobShare = 0.7;
/// How far it may swing past a corner: the most of these for which there is room.
constexpr std::array swings{0.5, 0.15};
/// Feet below this are on their way into the pit.
constexpr double brink = -0.25;
/// It looks no farther ahead than this, though a fast one with little acceleration takes many minutes to stop.
constexpr Tick longestBraking = 20 * ticksPerSecond;

} // namespace

AirFollower::AirFollower(const Traveller& traveller, const AirMesh& mesh, AirPlanner& planner, Surroundings& rehearsals)
    : traveller_(traveller), agent_(traveller.agent), itinerary_(agent_.itinerary), leg_(itinerary_.leg),
      body_(traveller.body), mesh_(mesh), planner_(planner), rehearsals_(rehearsals) {}

Intent AirFollower::steer() {
    const std::optional<AirSpot> here = mesh_.entryFrom(body_.position);
    if (!here) {
        traveller_.setPathFailed(agent_.goal.has_value());
        return {.fly = true};
    }
    const Vec2 back = toward(here->at, agent_.speed);
    if (distance(here->at, body_.position) > berth) return {.velocity = back, .fly = true};

    Vec2 wanted{0, traveller_.bob};
    if (agent_.goal) {
        wanted = follow(*agent_.goal, *here);
    } else {
        itinerary_.plannedFor.reset();
        endAt(*here);
        if (agent_.standIn) wanted.x = toward({agent_.standIn->x, body_.position.y}, agent_.speed / 2).x;
    }
    const bool underWay = agent_.goal && agent_.moving();
    for (const Vec2 velocity : {wanted, underWay ? toward(leg_.to, agent_.speed) : Vec2{wanted.x, 0}, back})
        if (safe(velocity)) return {.velocity = velocity, .fly = true};
    return {.fly = true};
}

Vec2 AirFollower::follow(const Goal& goal, AirSpot here) {
    const Vec2 bob{0, traveller_.bob};
    if (!agent_.standIn && inReach(goal, body_.position)) {
        traveller_.setPathFailed(false);
        itinerary_.plannedFor = goal;
        leg_ = {.to = here.at};
        endAt(here);
        agent_.progress = Progress::Arrived;
        const double coast = std::abs(bob.y) / traveller_.profile.gait.acceleration + tickSeconds;
        return inReach(goal, body_.position + bob * coast) ? bob : Vec2{};
    }
    if (stale(goal, here)) plan(goal, here);

    const bool standsAside = agent_.standIn && mesh_.sees(here, *agent_.standIn);
    const Vec2 mark = standsAside ? *agent_.standIn : leg_.to;
    const bool last = standsAside || !leg_.then;
    const Vec2 offset = mark - body_.position;
    const bool there = last && std::abs(offset.x) < airArrivalSlack &&
                       std::abs(offset.y) < (leg_.hovering ? hoverRoom : airArrivalSlack);
    agent_.progress = there ? Progress::Arrived : Progress::Moving;
    // One that came to attack holds its spot, which may be the only one that reaches.
    leg_.hovering = there && (goal.reaches == 0 || agent_.pathFailed);
    if (leg_.hovering) return std::abs(offset.y - bob.y) < hoverRoom || offset.y * bob.y > 0 ? bob : Vec2{};
    return bobbing(toward(mark, agent_.speed, last ? 0 : leg_.speed), mark);
}

bool AirFollower::inReach(const Goal& goal, Vec2 feet) const {
    return goal.reaches != 0 && traveller_.reaches.reach(goal.reaches, feet, goal.point, mesh_.terrain());
}

bool AirFollower::stale(const Goal& goal, AirSpot here) const {
    if (itinerary_.mesh != mesh_.stamp() || outdated(itinerary_, goal, traveller_.now())) return true;
    if (leg_.then && (distance(here.at, leg_.to) <= samePlace || mesh_.sees(here, *leg_.then))) return true;
    return !mesh_.sees(here, leg_.to);
}

void AirFollower::plan(const Goal& goal, AirSpot here) {
    const AirPlan way = planner_.plan(mesh_, traveller_.reaches, here, goal);
    traveller_.setPathFailed(way.failed);
    itinerary_.plannedFor = goal;
    const bool sameEnd = distance(way.points.front(), leg_.to) < airArrivalSlack;
    leg_ = {.to = way.points.front(), .plannedAt = traveller_.now(), .hovering = leg_.hovering && sameEnd};
    if (way.points.size() > 1) {
        leg_.then = way.points[1];
        leg_.speed = cornerSpeed(here.at, leg_.to, way.points[1]);
    }
    endAt(mesh_.at(way.points.back()).value_or(here));
}

void AirFollower::endAt(AirSpot spot) {
    itinerary_.mesh = mesh_.stamp();
    itinerary_.end = spot.at;
    itinerary_.floor = mesh_.level(spot, standingRoom);
}

/// With no room to swing past, as at the mouth of a tight gap, it stops right on the corner.
double AirFollower::cornerSpeed(Vec2 from, Vec2 corner, Vec2 then) const {
    const Vec2 in = normalized(corner - from);
    const Vec2 out = normalized(then - corner);
    const double acceleration = traveller_.profile.gait.acceleration * braking;
    for (const double swing : swings)
        if (const auto past = mesh_.at(corner + in * std::min(swing, distance(corner, then)));
            past && mesh_.sees(*past, corner) && mesh_.sees(*past, then))
            return std::sqrt(2 * acceleration * swing) / std::max(distance(in, out), 0.01);
    return 0;
}

Vec2 AirFollower::toward(Vec2 point, double speed, double exitSpeed) const {
    const Vec2 offset = point - body_.position;
    const double acceleration = traveller_.profile.gait.acceleration * braking;
    const double runOut = exitSpeed * exitSpeed / (2 * acceleration);
    return normalized(offset) * arrivalSpeed(length(offset) + runOut, speed, acceleration);
}

/// The bob dies away over the last tile before a point.
Vec2 AirFollower::bobbing(Vec2 velocity, Vec2 point) const {
    const double most = bobShare * length(velocity) * std::min(1.0, distance(point, body_.position));
    return velocity + Vec2{0, std::clamp(traveller_.bob, -most, most)};
}

/// Rehearses one tick at this velocity, and then braking to a stop.
bool AirFollower::safe(Vec2 velocity) const {
    const Gait& gait = traveller_.profile.gait;
    const double speed = std::min(length(body_.velocity) + gait.acceleration * tickSeconds,
                                  std::max(length(body_.velocity), length(velocity)));
    const double stopping = speed * (speed / (2 * gait.acceleration) + 2 * tickSeconds);
    if (body_.position.y - stopping > brink && !rehearsals_.crosses(body_.box().grown(stopping), shunned)) return true;

    rehearsals_.setTick(std::nullopt);
    Body body = body_;
    for (Tick tick = 0; tick < longestBraking; ++tick) {
        move(body, {.velocity = tick == 0 ? velocity : Vec2{}, .fly = true}, gait, rehearsals_);
        if (body.position.y < brink || rehearsals_.crosses(body.box(), shunned)) return false;
        if (length(body.velocity) < touching) break;
    }
    return true;
}

} // namespace ledgehound
