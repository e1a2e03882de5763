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
    const std::optional<CrawlPoint> here = tryGrabSurface();
    if (!here) return steerWithoutGrip();
    if (distance(here->at, body_.position) > onSurfaceEpsilon) {
        followState_.plannedGoal.reset();
        return crawlTo(here->at, mesh_.profile().speed, false);
    }
    if (agent_.goal) return follow(*agent_.goal, *here);
    followState_.plannedGoal.reset();
    setPathEnd(*here);
    return canMoveToCrowdAdjustedStopPoint() ? crawlTo(*agent_.crowdAdjustedStopPoint, agent_.speed / 2, true)
                                             : holdStill();
}

std::optional<CrawlPoint> CrawlFollower::tryGrabSurface() {
    if (segment_.gripState == CrawlerGripState::Falling && !body_.grounded()) return std::nullopt;
    auto spot = mesh_.nearest(body_.position, crawlGrabRadius);
    if (!spot && mesh_.terrain().overlaps(body_.box().expanded(airAndCrawlHazardMargin), avoidedMaterials))
        spot = mesh_.nearest(body_.position, hazardEscapeGrabRadius);
    if (!spot || agent_.clinging()) return spot;

    if (followState_.activeLadderOrRideKind)
        context_.report(LinkPhaseEvent{*followState_.activeLadderOrRideKind, LinkPhase::Done});
    followState_.activeLadderOrRideKind.reset();
    segment_ = {.gripState = CrawlerGripState::Clinging, .surfaceNormal = mesh_.edge(spot->edge).surfaceNormal};
    followState_.plannedGoal.reset();
    return spot;
}

/// With no hold it falls. A moving platform that catches it carries it until there is a safe drop.
MoveIntent CrawlFollower::steerWithoutGrip() {
    segment_ = {.gripState = CrawlerGripState::Falling};
    followState_.plannedGoal.reset();
    if (body_.platform.valid()) {
        scratchCollision_.setTick(std::nullopt);
        if (simulateDrop(body_.position, mesh_.profile(), scratchCollision_)) return releaseGripIntent;
    } else if (body_.grounded()) {
        context_.setPathFailed(agent_.goal.has_value());
    }
    return {.skipAcceleration = true};
}

MoveIntent CrawlFollower::follow(const NavGoal& goal, CrawlPoint here) {
    if (!agent_.crowdAdjustedStopPoint && goal.attackRangeMask != 0 &&
        context_.attackRanges.canReach(goal.attackRangeMask, body_.position, goal.point, mesh_.terrain())) {
        context_.setPathFailed(false);
        followState_.plannedGoal = goal;
        setPathEnd(here);
        segment_.to = here.at;
        segment_.waypointAfterSegmentEnd.reset();
        segment_.dropsAtSegmentEnd = false;
        agent_.progress = NavProgress::Arrived;
        return holdStill();
    }
    if (needsReplan(goal)) plan(goal, here);

    const Vec2 target = !segment_.waypointAfterSegmentEnd && canMoveToCrowdAdjustedStopPoint()
                            ? *agent_.crowdAdjustedStopPoint
                            : segment_.to;
    const bool there = distance(target, body_.position) < contactEpsilon;
    agent_.progress = there && !segment_.waypointAfterSegmentEnd ? NavProgress::Arrived : NavProgress::Moving;
    if (there) return segment_.dropsAtSegmentEnd ? releaseGrip() : holdStill();
    return crawlTo(target, agent_.speed, !segment_.waypointAfterSegmentEnd);
}

bool CrawlFollower::needsReplan(const NavGoal& goal) const {
    const Vec2 offset = segment_.to - body_.position;
    return followState_.meshHash != mesh_.hash() || isPlanOutdated(followState_, goal, context_.now()) ||
           std::abs(dot(offset, segment_.surfaceNormal)) > onSurfaceEpsilon ||
           (segment_.waypointAfterSegmentEnd && !segment_.dropsAtSegmentEnd && length(offset) < contactEpsilon);
}

void CrawlFollower::plan(const NavGoal& goal, CrawlPoint here) {
    const CrawlPlan way = planner_.plan(mesh_, context_.attackRanges, here, goal);
    context_.setPathFailed(way.failed);
    followState_.plannedGoal = goal;
    setPathEnd(way.end);
    segment_.plannedAtTick = context_.now();
    segment_.to = body_.position;
    std::span<const CrawlStep> steps = way.steps;
    if (!steps.empty() && steps.front().waypointSegment.kind == WaypointSegmentKind::Crawl) {
        segment_.to = steps.front().waypointSegment.to;
        segment_.surfaceNormal = steps.front().surfaceNormal;
        steps = steps.subspan(1);
    }
    segment_.waypointAfterSegmentEnd = steps.empty() ? std::nullopt : std::optional{steps.front().waypointSegment.to};
    segment_.dropsAtSegmentEnd = !steps.empty() && steps.front().waypointSegment.kind == WaypointSegmentKind::Drop;
}

void CrawlFollower::setPathEnd(CrawlPoint spot) {
    followState_.meshHash = mesh_.hash();
    followState_.pathEnd = spot.at;
    followState_.standableXRange = mesh_.reachableXRange(spot, maxSeparationOffset);
}

bool CrawlFollower::canMoveToCrowdAdjustedStopPoint() const {
    return agent_.crowdAdjustedStopPoint &&
           std::abs(agent_.crowdAdjustedStopPoint->y - body_.position.y) < onSurfaceEpsilon &&
           followState_.standableXRange.expanded(onSurfaceEpsilon).contains(body_.position.x);
}

/// It keeps its speed round a corner, and starts from rest when it turns back.
MoveIntent CrawlFollower::crawlTo(Vec2 point, double speed, bool stopping) {
    const Vec2 offset = point - body_.position;
    if (length(offset) < contactEpsilon) return holdStill();
    const double acceleration = mesh_.profile().motorParams.acceleration;
    if (dot(normalized(offset), segment_.heading) < contactEpsilon - 1) segment_.speed = 0;
    segment_.heading = normalized(offset);
    segment_.speed = std::min(segment_.speed + acceleration * secondsPerTick,
                              stopping ? speedToStopAtOffset(length(offset), speed, acceleration) : speed);
    return {.velocity = segment_.heading * std::min(segment_.speed, length(offset) / secondsPerTick),
            .fly = true,
            .skipAcceleration = true};
}

MoveIntent CrawlFollower::holdStill() {
    segment_.speed = 0;
    return {.fly = true, .skipAcceleration = true};
}

MoveIntent CrawlFollower::releaseGrip() {
    segment_ = {.gripState = CrawlerGripState::Falling};
    followState_.activeLadderOrRideKind = LinkKind::Drop;
    context_.report(LinkPhaseEvent{LinkKind::Drop, LinkPhase::Start});
    return releaseGripIntent;
}

} // namespace ledgehound
