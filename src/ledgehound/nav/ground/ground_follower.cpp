#include <ledgehound/nav/ground/ground_follower.hpp>
#include <ledgehound/nav/ground/link_validator.hpp>
#include <ledgehound/nav/ground/off_mesh_recovery.hpp>

namespace ledgehound {
namespace {

constexpr double nearLedgeDistance = 0.5;
constexpr double groundArrivalTolerance = 0.02;
/// A new route must save this many seconds before the present step is given up for it.
constexpr double rerouteThresholdSeconds = 0.3;
constexpr int missesBeforeAvoiding = 2;
constexpr Tick avoidanceTicks = 5 * ticksPerSecond;
constexpr Tick escapeRetryTicks = 10;

/// A ladder and a ride are reported as a whole, from getting on to getting off.
bool isReportedSeparately(const LinkTraversal& traversal) { return traversal.kind != LinkKind::Ladder; }

std::array<Vec2, 2> traversalEndpoints(const LinkTraversal& traversal) {
    return {traversal.takeOffPoint, traversal.landing};
}

void countMiss(PathFollowState& followState, Tick now) {
    if (!followState.nextLink) return;
    followState.linkMissCount =
        followState.missedLinkEnds == traversalEndpoints(*followState.nextLink) ? followState.linkMissCount + 1 : 1;
    followState.missedLinkEnds = traversalEndpoints(*followState.nextLink);
    if (followState.linkMissCount >= missesBeforeAvoiding) followState.avoidLinkUntilTick = now + avoidanceTicks;
}

void clearCurrentStep(PathFollowState& followState) {
    followState.activeTraversal.reset();
    followState.nextLink.reset();
    followState.plannedGoal.reset();
}

} // namespace

void abandonLink(const AgentContext& agentContext) {
    PathFollowState& followState = agentContext.agent.followState;
    if (followState.activeTraversal) {
        countMiss(followState, agentContext.now());
        if (isReportedSeparately(followState.activeTraversal->traversal))
            agentContext.report(
                LinkPhaseEvent{followState.activeTraversal->traversal.reportedKind(), LinkPhase::Missed});
    }
    if (followState.activeLadderOrRideKind)
        agentContext.report(LinkPhaseEvent{*followState.activeLadderOrRideKind, LinkPhase::Missed});
    followState.activeLadderOrRideKind.reset();
    clearCurrentStep(followState);
}

GroundFollower::GroundFollower(const AgentContext& agentContext, const NavMesh& mesh, GroundPlanner& planner,
                               CollisionQuery& scratchCollision)
    : context_(agentContext), agent_(agentContext.agent), followState_(agent_.followState), body_(agentContext.body),
      mesh_(mesh), planner_(planner), scratchCollision_(scratchCollision) {}

MoveIntent GroundFollower::steer() {
    if (auto& activeTraversal = followState_.activeTraversal) {
        if (!isTraversalFinished(*activeTraversal, body_) && !activeTraversal->isOverdue())
            return steerTraversal(*activeTraversal, body_);
        endTraversal(mesh_.surfaceMap().locateBody(body_, context_.now() - 1));
    }
    reportLaddersAndRides();
    // An agent that is told to stop on a ladder continues until it is off the ladder.
    const std::optional<NavGoal> goal = agent_.goal || !body_.climbing() ? agent_.goal : followState_.plannedGoal;
    const std::optional<SurfacePoint> here = locateBody();
    if (!here) {
        if (!body_.grounded()) return steerTowardFloor(body_, mesh_);
        if (context_.now() % escapeRetryTicks != 0) return {};
        scratchCollision_.setTick(context_.now() - 1);
        const auto escape = findHazardEscape(body_, mesh_, scratchCollision_);
        context_.setPathFailed(goal && !escape);
        return escape ? beginTraversal(*escape) : MoveIntent{};
    }
    if (!goal) {
        clearCurrentStep(followState_);
        return agent_.crowdAdjustedStopPoint && !body_.climbing()
                   ? moveAlongSurface(*here, agent_.crowdAdjustedStopPoint->x, mesh_.profile().speed / 2)
                   : MoveIntent{};
    }
    if (followState_.nextLink && context_.now() > followState_.stepDeadlineTick) {
        countMiss(followState_, context_.now());
        clearCurrentStep(followState_);
    }
    if (followState_.plannedGoal != goal) plan(*goal, *here);
    return followState_.nextLink ? approachLink(*here, *followState_.nextLink) : moveToPathEnd(*here);
}

/// Finds the body on the mesh. If the surface or the mesh has changed, its current step is no longer valid.
std::optional<SurfacePoint> GroundFollower::locateBody() {
    const bool sameMesh = followState_.meshHash == mesh_.hash() && followState_.surface.valid();
    std::optional<SurfacePoint> here;
    if (sameMesh && body_.grounded() && !body_.platform.valid()) {
        const Surface& last = mesh_.surface(followState_.surface);
        if (const Vec2 at = last.at(body_.position.x);
            last.kind == SurfaceKind::Floor && distance(at, body_.position) < contactEpsilon)
            here = SurfacePoint{followState_.surface, at};
    }
    if (!here) here = mesh_.surfaceMap().locateBody(body_, context_.now() - 1);
    if (!here || !sameMesh || here->surface != followState_.surface) clearCurrentStep(followState_);
    followState_.meshHash = mesh_.hash();
    followState_.surface = here ? here->surface : SurfaceId{};
    agent_.nearLedge = false;
    if (!here) return here;

    const Surface& surface = mesh_.surface(here->surface);
    followState_.standableXRange = surface.standableRange(mesh_.profile());
    agent_.nearLedge = (surface.endIsLedge[0] && here->at.x < followState_.standableXRange.min + nearLedgeDistance) ||
                       (surface.endIsLedge[1] && here->at.x > followState_.standableXRange.max - nearLedgeDistance);
    return here;
}

SurfaceId GroundFollower::findDestinationSurface(const LinkTraversal& traversal) const {
    if (traversal.destinationSurfaceKind == SurfaceKind::PlatformStop && followState_.meshHash == mesh_.hash() &&
        followState_.surface.valid())
        for (const NavGraph::OutgoingLink& departure : mesh_.graph().outgoingLinks(followState_.surface)) {
            // Two stops of a platform can be at one position, and only the link tells which is meant.
            const NavLink& link = mesh_.link(departure.link);
            if (link.landing == traversal.landing && link.platformCycleStartTick == traversal.platformCycleStartTick)
                return link.to;
        }
    const auto spot = mesh_.surfaceMap().at(traversal.landing, traversal.destinationSurfaceKind);
    return spot ? spot->surface : SurfaceId{};
}

void GroundFollower::endTraversal(std::optional<SurfacePoint> here) {
    const LinkTraversal traversal = followState_.activeTraversal->traversal;
    const bool arrived =
        here && (here->surface == findDestinationSurface(traversal) ||
                 (body_.platform.valid() && traversal.destinationSurfaceKind == SurfaceKind::PlatformStop));
    if (!arrived) return abandonLink(context_);
    if (isReportedSeparately(traversal)) context_.report(LinkPhaseEvent{traversal.reportedKind(), LinkPhase::Done});
    if (followState_.nextLink && followState_.missedLinkEnds == traversalEndpoints(*followState_.nextLink))
        followState_.linkMissCount = 0;
    clearCurrentStep(followState_);
}

void GroundFollower::reportLaddersAndRides() {
    std::optional<LinkKind> activeLadderOrRideKind;
    if (body_.climbing()) activeLadderOrRideKind = LinkKind::Ladder;
    if (body_.platform.valid()) activeLadderOrRideKind = LinkKind::Ride;
    if (activeLadderOrRideKind == followState_.activeLadderOrRideKind) return;
    if (followState_.activeLadderOrRideKind)
        context_.report(LinkPhaseEvent{*followState_.activeLadderOrRideKind, LinkPhase::Done});
    if (activeLadderOrRideKind) context_.report(LinkPhaseEvent{*activeLadderOrRideKind, LinkPhase::Start});
    followState_.activeLadderOrRideKind = activeLadderOrRideKind;
}

LinkId GroundFollower::findAvoidedLink(SurfaceId from) const {
    if (context_.now() >= followState_.avoidLinkUntilTick) return {};
    const auto origin = mesh_.surfaceMap().at(followState_.missedLinkEnds[0], SurfaceKind::Floor);
    for (const NavGraph::OutgoingLink& departure : mesh_.graph().outgoingLinks(origin ? origin->surface : from))
        if (traversalEndpoints(mesh_.link(departure.link)) == followState_.missedLinkEnds) return departure.link;
    return {};
}

void GroundFollower::plan(const NavGoal& goal, SurfacePoint here) {
    const GroundRoutePlan plan = planner_.plan(mesh_, context_.attackRanges, here, goal, findAvoidedLink(here.surface));
    const Surface& surface = mesh_.surface(here.surface);
    const double along = surface.along(here.at);
    const NextRouteStep nextStep = plan.field->nextStepAt(mesh_, here).value_or(NextRouteStep{.along = along});
    context_.setPathFailed(plan.failed);
    followState_.plannedGoal = goal;
    followState_.pathEnd = surface.at(nextStep.along);

    const auto nextStepAfter = [&](const LinkTraversal& link) {
        const SurfaceId to = findDestinationSurface(link);
        return to.valid() ? plan.field->nextStepAt(mesh_, {to, link.landing}) : std::nullopt;
    };
    if (const auto& kept = followState_.nextLink; kept && nextStep.link.valid())
        if (const auto then = nextStepAfter(*kept)) {
            const double walk =
                std::abs(kept->takeOffWindow.clamp(along) - along) * mesh_.graph().secondsPerTile(here.surface);
            followState_.targetXAfterLanding = then->along;
            if (walk + secondsIn(kept->ticks) + then->seconds < nextStep.seconds + rerouteThresholdSeconds &&
                then->seconds < nextStep.seconds)
                return;
        }
    followState_.nextLink.reset();
    if (!nextStep.link.valid()) return;

    const NavLink& link = mesh_.link(nextStep.link);
    followState_.nextLink = link;
    followState_.movingToLinkStart = false;
    followState_.targetXAfterLanding = nextStepAfter(link).value_or(NextRouteStep{.along = link.landing.x}).along;
    const AgentParams& profile = mesh_.profile();
    const double speed = surface.kind == SurfaceKind::Ladder ? profile.climbSpeed : std::max(agent_.speed, 0.1);
    Tick wait = 0;
    for (const MovingPlatform& platform : mesh_.terrain().platforms()) wait = std::max(wait, platform.period());
    followState_.stepDeadlineTick = context_.now() + wait +
                                    secondsToTicks(2 * std::abs(nextStep.along - along) / speed +
                                                   4 * profile.speed / profile.motorParams.acceleration + 1);
}

MoveIntent GroundFollower::moveAlongSurface(SurfacePoint here, double target, double speed) const {
    const AgentParams& profile = mesh_.profile();
    if (!body_.climbing())
        return {.velocity = {speedToStopAtOffset(target - here.at.x, speed, profile.motorParams.acceleration), 0}};
    const Vec2 limit{profile.climbSpeed, profile.climbSpeed};
    return {.velocity = Box{-limit, limit}.clamp((Vec2{here.at.x, target} - body_.position) / secondsPerTick),
            .holdLadder = true};
}

MoveIntent GroundFollower::moveToPathEnd(SurfacePoint here) {
    // A route ends on a floor, so one that ends here on a ladder has nowhere to go, and lets go.
    if (body_.climbing()) return {};
    const double end = agent_.crowdAdjustedStopPoint.value_or(followState_.pathEnd).x;
    agent_.progress = std::abs(end - here.at.x) < groundArrivalTolerance ? NavProgress::Arrived : NavProgress::Moving;
    return moveAlongSurface(here, end, agent_.speed);
}

MoveIntent GroundFollower::approachLink(SurfacePoint here, const LinkTraversal& link) {
    if (agent_.goal) agent_.progress = NavProgress::Moving;
    const double along = mesh_.surface(here.surface).along(here.at);
    const double entry = link.takeOffWindow.clamp(along);
    const bool underWay =
        body_.platform.valid() && !mesh_.terrain().platforms()[body_.platform.index()].isWaitingAt(context_.now() - 1);
    if (underWay || link.kind == LinkKind::Ride) return moveAlongSurface(here, entry, mesh_.profile().speed);

    const double gap = std::abs(entry - along);
    const double speed = std::abs(body_.velocity.x);
    const double stopping =
        body_.climbing() ? 0 : speed * speed / (2 * mesh_.profile().motorParams.acceleration) + speed * secondsPerTick;
    const bool linedUp = gap < contactEpsilon / 10 &&
                         (body_.climbing() ? std::abs(here.at.x - body_.position.x) : speed) < contactEpsilon;
    const bool onRunUp = link.hasRunUp() && Box::fromCorners(link.start, link.takeOffPoint).xs().contains(along);
    const bool inStride =
        !followState_.movingToLinkStart && !link.steeringKeyframes.empty() && (gap <= stopping || onRunUp);
    if (linedUp || inStride) {
        LinkTraversal attempt = link;
        if (!link.hasRunUp() && !body_.climbing()) {
            attempt.start = here.at;
            attempt.takeOffPoint.x = linedUp ? along : entry;
        }
        if (const auto sure = findSafeTraversal(attempt)) return beginTraversal(*sure);
        followState_.movingToLinkStart = true;
        // Only samples of a take-off window are validated, but the link's start always is.
        const double start = mesh_.surface(here.surface).along(link.start);
        if (linedUp) followState_.nextLink->takeOffWindow = {start, start};
    }
    return moveAlongSurface(here, entry, agent_.speed);
}

/// Simulates the link, aimed first at where the route continues and then as it was baked. Returns the first that lands.
std::optional<LinkTraversal> GroundFollower::findSafeTraversal(const LinkTraversal& traversal) {
    const SurfaceId to = findDestinationSurface(traversal);
    if (!to.valid()) return std::nullopt;
    const auto simulate = [&](const LinkTraversal& attempt) {
        scratchCollision_.setTick(context_.now() - 1);
        return simulateTraversal(attempt, body_, mesh_.profile(), mesh_.surfaceMap(), scratchCollision_);
    };
    const auto lands = [&](const LinkTraversal& attempt) {
        const auto landing = simulate(attempt);
        return landing && isValidLanding(*landing, attempt, to, mesh_.surfaceMap(), mesh_.profile());
    };
    if (traversal.destinationSurfaceKind == SurfaceKind::Floor && !traversal.steeringKeyframes.empty() &&
        traversal.midAirMoves.empty()) {
        LinkTraversal aimed = traversal;
        aimed.steeringKeyframes.back().x =
            mesh_.surface(to).standableRange(mesh_.profile()).clamp(followState_.targetXAfterLanding);
        if (aimed != traversal && lands(aimed)) return aimed;
    }
    if (lands(traversal)) return traversal;

    // Links are validated without platforms. If one has blocked the link for a whole cycle, land on it and continue.
    if (followState_.linkMissCount == 0 || followState_.missedLinkEnds != traversalEndpoints(*followState_.nextLink))
        return std::nullopt;
    const auto landing = simulate(traversal);
    if (!landing || mesh_.surface(landing->spot.surface).kind != SurfaceKind::PlatformStop) return std::nullopt;
    LinkTraversal boarding = traversal;
    boarding.destinationSurfaceKind = SurfaceKind::PlatformStop;
    return boarding;
}

MoveIntent GroundFollower::beginTraversal(const LinkTraversal& traversal) {
    ActiveTraversal activeTraversal{traversal, mesh_.profile()};
    if (isReportedSeparately(traversal)) {
        if (followState_.activeLadderOrRideKind)
            context_.report(LinkPhaseEvent{*followState_.activeLadderOrRideKind, LinkPhase::Done});
        followState_.activeLadderOrRideKind.reset();
        context_.report(LinkPhaseEvent{traversal.reportedKind(), LinkPhase::Start});
    }
    const MoveIntent intent = steerTraversal(activeTraversal, body_);
    followState_.activeTraversal = activeTraversal;
    return intent;
}

} // namespace ledgehound
