#include <ledgehound/nav/air/air_follower.hpp>

namespace ledgehound {
namespace {

constexpr double airArrivalTolerance = 0.02;
/// How far above or below its end a flyer may bob and still be there.
constexpr double hoverTolerance = 1;
/// The fraction of its acceleration that it plans to brake with. The rest is for steering.
constexpr double brakingFraction = 0.85;
/// While it travels, the bob is at most this fraction of its speed, so that it always makes progress.
constexpr double maxBobFraction = 0.7;
/// How far it may swing past a corner: the most of these for which there is room.
constexpr std::array cornerOvershoots{0.5, 0.15};
/// Feet below this are on their way into the pit.
constexpr double pitEdgeHeight = -0.25;
/// It looks no farther ahead than this, though a fast one with little acceleration takes many minutes to stop.
constexpr Tick maxBrakingTicks = 20 * ticksPerSecond;

} // namespace

AirFollower::AirFollower(const AgentContext& agentContext, const AirMesh& mesh, AirPlanner& planner,
                         CollisionQuery& scratchCollision)
    : context_(agentContext), agent_(agentContext.agent), followState_(agent_.followState),
      segment_(followState_.segment), body_(agentContext.body), mesh_(mesh), planner_(planner),
      scratchCollision_(scratchCollision) {}

MoveIntent AirFollower::steer() {
    const std::optional<AirPoint> here = mesh_.findNearestFreePoint(body_.position);
    if (!here) {
        context_.setPathFailed(agent_.goal.has_value());
        return {.fly = true};
    }
    const Vec2 back = velocityToward(here->at, agent_.speed);
    if (distance(here->at, body_.position) > airAndCrawlHazardMargin) return {.velocity = back, .fly = true};

    Vec2 wanted{0, context_.bobSpeed};
    if (agent_.goal) {
        wanted = follow(*agent_.goal, *here);
    } else {
        followState_.plannedGoal.reset();
        setPathEnd(*here);
        if (agent_.crowdAdjustedStopPoint)
            wanted.x = velocityToward({agent_.crowdAdjustedStopPoint->x, body_.position.y}, agent_.speed / 2).x;
    }
    const bool underWay = agent_.goal && agent_.moving();
    for (const Vec2 velocity : {wanted, underWay ? velocityToward(segment_.to, agent_.speed) : Vec2{wanted.x, 0}, back})
        if (isSafeVelocity(velocity)) return {.velocity = velocity, .fly = true};
    return {.fly = true};
}

Vec2 AirFollower::follow(const NavGoal& goal, AirPoint here) {
    const Vec2 bob{0, context_.bobSpeed};
    if (!agent_.crowdAdjustedStopPoint && isInAttackRange(goal, body_.position)) {
        context_.setPathFailed(false);
        followState_.plannedGoal = goal;
        segment_ = {.to = here.at};
        setPathEnd(here);
        agent_.progress = NavProgress::Arrived;
        const double coast = std::abs(bob.y) / context_.profile.motorParams.acceleration + secondsPerTick;
        return isInAttackRange(goal, body_.position + bob * coast) ? bob : Vec2{};
    }
    if (needsReplan(goal, here)) plan(goal, here);

    const bool standsAside = agent_.crowdAdjustedStopPoint && mesh_.hasClearPath(here, *agent_.crowdAdjustedStopPoint);
    const Vec2 target = standsAside ? *agent_.crowdAdjustedStopPoint : segment_.to;
    const bool last = standsAside || !segment_.waypointAfterSegmentEnd;
    const Vec2 offset = target - body_.position;
    const bool there = last && std::abs(offset.x) < airArrivalTolerance &&
                       std::abs(offset.y) < (segment_.hoveringAtGoal ? hoverTolerance : airArrivalTolerance);
    agent_.progress = there ? NavProgress::Arrived : NavProgress::Moving;
    // One that came to attack holds its spot, which may be the only one that reaches.
    segment_.hoveringAtGoal = there && (goal.attackRangeMask == 0 || agent_.pathFailed);
    if (segment_.hoveringAtGoal)
        return std::abs(offset.y - bob.y) < hoverTolerance || offset.y * bob.y > 0 ? bob : Vec2{};
    return addHoverBob(velocityToward(target, agent_.speed, last ? 0 : segment_.speed), target);
}

bool AirFollower::isInAttackRange(const NavGoal& goal, Vec2 feet) const {
    return goal.attackRangeMask != 0 &&
           context_.attackRanges.canReach(goal.attackRangeMask, feet, goal.point, mesh_.terrain());
}

bool AirFollower::needsReplan(const NavGoal& goal, AirPoint here) const {
    if (followState_.meshHash != mesh_.hash() || isPlanOutdated(followState_, goal, context_.now())) return true;
    if (segment_.waypointAfterSegmentEnd && (distance(here.at, segment_.to) <= samePointEpsilon ||
                                             mesh_.hasClearPath(here, *segment_.waypointAfterSegmentEnd)))
        return true;
    return !mesh_.hasClearPath(here, segment_.to);
}

void AirFollower::plan(const NavGoal& goal, AirPoint here) {
    const AirPlan way = planner_.plan(mesh_, context_.attackRanges, here, goal);
    context_.setPathFailed(way.failed);
    followState_.plannedGoal = goal;
    const bool sameEnd = distance(way.points.front(), segment_.to) < airArrivalTolerance;
    segment_ = {.to = way.points.front(),
                .plannedAtTick = context_.now(),
                .hoveringAtGoal = segment_.hoveringAtGoal && sameEnd};
    if (way.points.size() > 1) {
        segment_.waypointAfterSegmentEnd = way.points[1];
        segment_.speed = cornerSpeed(here.at, segment_.to, way.points[1]);
    }
    setPathEnd(mesh_.at(way.points.back()).value_or(here));
}

void AirFollower::setPathEnd(AirPoint spot) {
    followState_.meshHash = mesh_.hash();
    followState_.pathEnd = spot.at;
    followState_.standableXRange = mesh_.reachableXRange(spot, maxSeparationOffset);
}

/// With no room to swing past, as at the mouth of a tight gap, it stops right on the corner.
double AirFollower::cornerSpeed(Vec2 from, Vec2 corner, Vec2 nextWaypoint) const {
    const Vec2 in = normalized(corner - from);
    const Vec2 out = normalized(nextWaypoint - corner);
    const double acceleration = context_.profile.motorParams.acceleration * brakingFraction;
    for (const double overshoot : cornerOvershoots)
        if (const auto past = mesh_.at(corner + in * std::min(overshoot, distance(corner, nextWaypoint)));
            past && mesh_.hasClearPath(*past, corner) && mesh_.hasClearPath(*past, nextWaypoint))
            return std::sqrt(2 * acceleration * overshoot) / std::max(distance(in, out), 0.01);
    return 0;
}

Vec2 AirFollower::velocityToward(Vec2 point, double speed, double exitSpeed) const {
    const Vec2 offset = point - body_.position;
    const double acceleration = context_.profile.motorParams.acceleration * brakingFraction;
    const double runOut = exitSpeed * exitSpeed / (2 * acceleration);
    return normalized(offset) * speedToStopAtOffset(length(offset) + runOut, speed, acceleration);
}

/// The bob fades out over the last tile before a point.
Vec2 AirFollower::addHoverBob(Vec2 velocity, Vec2 point) const {
    const double most = maxBobFraction * length(velocity) * std::min(1.0, distance(point, body_.position));
    return velocity + Vec2{0, std::clamp(context_.bobSpeed, -most, most)};
}

/// Simulates one tick at this velocity, and then braking to a stop.
bool AirFollower::isSafeVelocity(Vec2 velocity) const {
    const MotorParams& motorParams = context_.profile.motorParams;
    const double speed = std::min(length(body_.velocity) + motorParams.acceleration * secondsPerTick,
                                  std::max(length(body_.velocity), length(velocity)));
    const double stopping = speed * (speed / (2 * motorParams.acceleration) + 2 * secondsPerTick);
    if (body_.position.y - stopping > pitEdgeHeight &&
        !scratchCollision_.overlapsEdgeOf(body_.box().expanded(stopping), avoidedMaterials))
        return true;

    scratchCollision_.setTick(std::nullopt);
    Body body = body_;
    for (Tick tick = 0; tick < maxBrakingTicks; ++tick) {
        move(body, {.velocity = tick == 0 ? velocity : Vec2{}, .fly = true}, motorParams, scratchCollision_);
        if (body.position.y < pitEdgeHeight || scratchCollision_.overlapsEdgeOf(body.box(), avoidedMaterials))
            return false;
        if (length(body.velocity) < contactEpsilon) break;
    }
    return true;
}

} // namespace ledgehound
