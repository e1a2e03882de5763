#include <ledgehound/nav/agent/segment_following.hpp>
#include <ledgehound/nav/crawl/crawl_follower.hpp>

namespace ledgehound {
namespace {

/// Nearer than this, it is on a line or at a point.
constexpr double onSurfaceEpsilon = 10 * contactEpsilon;
/// How far it reaches for a surface when it is inside an avoided material.
constexpr double hazardEscapeGrabRadius = 6;

} // namespace

CrawlFollower::CrawlFollower(const AgentContext& agentContext, const CrawlMesh& mesh, CrawlPlanner& planner,
                             CollisionQuery& scratchCollision)
    : context_(agentContext), agent_(agentContext.agent), followState_(agent_.followState),
      segment_(followState_.segment), body_(agentContext.body), mesh_(mesh), planner_(planner),
      scratchCollision_(scratchCollision) {}

MoveIntent CrawlFollower::steer() {
    const std::optional<CrawlPoint> here = grabSurface();
    if (!here) return steerWithoutGrip();
    if (distance(here->at, body_.position) > onSurfaceEpsilon) {
        followState_.plannedGoal.reset();
        return crawlTo(here->at, mesh_.profile().speed, false);
    }
    if (agent_.goal) return follow(*agent_.goal, *here);
    followState_.plannedGoal.reset();
    setPathEnd(*here);
    return canMoveToSeparationTarget() ? crawlTo(*agent_.separationTarget, agent_.speed / 2, true) : holdStill();
}

std::optional<CrawlPoint> CrawlFollower::grabSurface() {
    if (segment_.grip == GripState::Falling && !body_.grounded()) return std::nullopt;
    auto spot = mesh_.nearest(body_.position, crawlGrabRadius);
    if (!spot && mesh_.terrain().overlaps(body_.box().expanded(airHazardMargin), avoidedMaterials))
        spot = mesh_.nearest(body_.position, hazardEscapeGrabRadius);
    if (!spot || agent_.clinging()) return spot;

    if (followState_.activeRideKind) context_.report(LinkOutcome{*followState_.activeRideKind, LinkPhase::Done});
    followState_.activeRideKind.reset();
    segment_ = {.grip = GripState::Clinging, .up = mesh_.edge(spot->edge).up};
    followState_.plannedGoal.reset();
    return spot;
}

/// With no hold it falls. A moving platform that catches it carries it until there is a safe drop.
MoveIntent CrawlFollower::steerWithoutGrip() {
    segment_ = {.grip = GripState::Falling};
    followState_.plannedGoal.reset();
    if (body_.platform.valid()) {
        scratchCollision_.setTick(std::nullopt);
        if (simulateDrop(body_.position, mesh_.profile(), scratchCollision_)) return releaseGripIntent;
    } else if (body_.grounded()) {
        context_.setPathFailed(agent_.goal.has_value());
    }
    return {.instant = true};
}

MoveIntent CrawlFollower::follow(const NavGoal& goal, CrawlPoint here) {
    if (!agent_.separationTarget && goal.attackMask != 0 &&
        context_.attackRanges.canReach(goal.attackMask, body_.position, goal.point, mesh_.terrain())) {
        context_.setPathFailed(false);
        followState_.plannedGoal = goal;
        setPathEnd(here);
        segment_.to = here.at;
        segment_.nextWaypoint.reset();
        segment_.dropping = false;
        agent_.progress = NavProgress::Arrived;
        return holdStill();
    }
    if (needsReplan(goal)) plan(goal, here);

    const Vec2 target = !segment_.nextWaypoint && canMoveToSeparationTarget() ? *agent_.separationTarget : segment_.to;
    const bool there = distance(target, body_.position) < contactEpsilon;
    agent_.progress = there && !segment_.nextWaypoint ? NavProgress::Arrived : NavProgress::Moving;
    if (there) return segment_.dropping ? releaseGrip() : holdStill();
    return crawlTo(target, agent_.speed, !segment_.nextWaypoint);
}

bool CrawlFollower::needsReplan(const NavGoal& goal) const {
    const Vec2 offset = segment_.to - body_.position;
    return followState_.meshHash != mesh_.hash() || isPlanOutdated(followState_, goal, context_.now()) ||
           std::abs(dot(offset, segment_.up)) > onSurfaceEpsilon ||
           (segment_.nextWaypoint && !segment_.dropping && length(offset) < contactEpsilon);
}

void CrawlFollower::plan(const NavGoal& goal, CrawlPoint here) {
    const CrawlPlan way = planner_.plan(mesh_, context_.attackRanges, here, goal);
    context_.setPathFailed(way.failed);
    followState_.plannedGoal = goal;
    setPathEnd(way.end);
    segment_.plannedAt = context_.now();
    segment_.to = body_.position;
    std::span<const CrawlStep> steps = way.steps;
    if (!steps.empty() && steps.front().pathSegment.kind == SegmentKind::Crawl) {
        segment_.to = steps.front().pathSegment.to;
        segment_.up = steps.front().up;
        steps = steps.subspan(1);
    }
    segment_.nextWaypoint = steps.empty() ? std::nullopt : std::optional{steps.front().pathSegment.to};
    segment_.dropping = !steps.empty() && steps.front().pathSegment.kind == SegmentKind::Drop;
}

void CrawlFollower::setPathEnd(CrawlPoint spot) {
    followState_.meshHash = mesh_.hash();
    followState_.end = spot.at;
    followState_.floor = mesh_.horizontalRange(spot, separationRange);
}

bool CrawlFollower::canMoveToSeparationTarget() const {
    return agent_.separationTarget && std::abs(agent_.separationTarget->y - body_.position.y) < onSurfaceEpsilon &&
           followState_.floor.expanded(onSurfaceEpsilon).contains(body_.position.x);
}

/// It keeps its speed round a corner, and starts from rest when it turns back.
MoveIntent CrawlFollower::crawlTo(Vec2 point, double speed, bool stopping) {
    const Vec2 offset = point - body_.position;
    if (length(offset) < contactEpsilon) return holdStill();
    const double acceleration = mesh_.profile().motorParams.acceleration;
    if (dot(normalized(offset), segment_.heading) < contactEpsilon - 1) segment_.speed = 0;
    segment_.heading = normalized(offset);
    segment_.speed = std::min(segment_.speed + acceleration * tickSeconds,
                              stopping ? arrivalSpeed(length(offset), speed, acceleration) : speed);
    return {.velocity = segment_.heading * std::min(segment_.speed, length(offset) / tickSeconds),
            .fly = true,
            .instant = true};
}

MoveIntent CrawlFollower::holdStill() {
    segment_.speed = 0;
    return {.fly = true, .instant = true};
}

MoveIntent CrawlFollower::releaseGrip() {
    segment_ = {.grip = GripState::Falling};
    followState_.activeRideKind = LinkKind::Drop;
    context_.report(LinkOutcome{LinkKind::Drop, LinkPhase::Start});
    return releaseGripIntent;
}

} // namespace ledgehound
