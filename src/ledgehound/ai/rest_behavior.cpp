#include <ledgehound/ai/rest_behavior.hpp>
#include <ledgehound/core/math.hpp>

namespace ledgehound {
namespace {

/// Near enough to a place not to set out for it.
constexpr double homeArrivalRadius = 0.2;
constexpr int maxWanderAttempts = 4;

bool hasFooting(const AiContext& ai) {
    return ai.kind.flies() || ai.self.agent.clinging() ||
           (ai.self.body.grounded() && !ai.self.agent.isTraversingLink());
}

/// A flyer's bob keeps it from ever standing exactly anywhere.
bool isAtEndOfPath(const AiContext& ai) {
    const NavAgent& agent = ai.self.agent;
    if (!agent.goal) return false;
    return !agent.moving() ||
           (ai.kind.flies() && distance(ai.self.body.position, agent.goal->point) < homeArrivalRadius);
}

void setHomeHere(const AiContext& ai) {
    ai.self.fsm.home = ai.self.body.position;
    ai.self.agent.stop();
}

/// A flyer clears its goal at the moment when that leaves its bob centred on home.
void hoverAtHome(const AiContext& ai) {
    Enemy& self = ai.self;
    const double amplitude = ai.def().move.bobAmplitude;
    const Vec2 line = self.body.position - Vec2{0, amplitude * math::sin(self.bobPhase)};
    const double astray = distance(line, self.fsm.home);
    if (astray < homeArrivalRadius)
        self.agent.stop();
    else if (self.agent.goal || astray > amplitude + 2 * homeArrivalRadius)
        goHome(ai);
}

Vec2 findAirPatrolEnd(const AiContext& ai, double offset) {
    const Vec2 home = ai.self.fsm.home;
    const auto mesh = ai.navWorld.airMesh(ai.kind.profile.size);
    const auto spot = mesh->findNearestFreePoint(home);
    if (!spot) return home;
    return {mesh->reachableXRange(*spot, std::abs(offset) + homeArrivalRadius)
                .inset(homeArrivalRadius)
                .clamp(home.x + offset),
            spot->at.y};
}

Vec2 findCrawlPatrolEnd(const AiContext& ai, double offset) {
    const auto mesh = ai.navWorld.crawlMesh(ai.kind.profile);
    const auto spot = mesh->nearest(ai.self.fsm.home, crawlGrabRadius);
    return spot ? mesh->pointAlongOutline(*spot, offset) : ai.self.fsm.home;
}

Vec2 findGroundPatrolEnd(const AiContext& ai, double offset) {
    const Vec2 home = ai.self.fsm.home;
    const auto mesh = ai.navWorld.mesh(ai.kind.profile);
    const auto spot = mesh->surfaceMap().floorBelow(home + Vec2{0, homeArrivalRadius});
    if (!spot) return home;
    const Surface& floor = mesh->surface(spot->surface);
    Body atHome = makeBodyAtRest(floor, spot->at, ai.kind.profile);
    NavAgent idle;
    const Range stretch = ai.navigator.walkableXRange(
        {idle, atHome, ai.kind.profile, ai.kind.attackRanges, LocomotionKind::Ground, ai.now()});
    return floor.at(stretch.clamp(home.x + offset));
}

std::optional<Vec2> findNavigablePointNear(const AiContext& ai, Vec2 point, double radius) {
    if (ai.kind.flies())
        return ai.navWorld.terrain().fits(Box::fromFeet(point, ai.self.body.size)) ? std::optional{point}
                                                                                   : std::nullopt;
    if (ai.kind.crawls()) {
        const auto spot = ai.navWorld.crawlMesh(ai.kind.profile)->nearest(point, radius);
        return spot ? std::optional{spot->at} : std::nullopt;
    }
    const auto mesh = ai.navWorld.mesh(ai.kind.profile);
    const auto spot = mesh->surfaceMap().nearest(point, radius);
    if (!spot) return std::nullopt;
    return mesh->surface(spot->surface).nearest(spot->at, ai.kind.profile);
}

/// Whether it can get to `point` and back home, so that wandering never ends in a hole.
bool canReachAndReturnHome(const AiContext& ai, Vec2 point) {
    if (!ai.navigator.canReach(ai.agentContext(), {point})) return false;
    Body there = ai.self.body;
    there.position = point;
    NavAgent idle;
    return ai.navigator.canReach({idle, there, ai.kind.profile, ai.kind.attackRanges, ai.def().move.kind, ai.now()},
                                 {ai.self.fsm.home});
}

std::optional<Vec2> pickWanderPoint(const AiContext& ai) {
    Enemy& self = ai.self;
    const double radius = ai.def().brain.wanderRadius;
    for (int attempt = 0; attempt < maxWanderAttempts; ++attempt) {
        const Vec2 offset{self.random.between(-radius, radius), self.random.between(-radius, radius)};
        const auto point = findNavigablePointNear(ai, self.fsm.home + offset, radius);
        if (point && distance(*point, self.fsm.home) <= radius && canReachAndReturnHome(ai, *point)) return point;
    }
    return std::nullopt;
}

} // namespace

void goHome(const AiContext& ai) {
    Enemy& self = ai.self;
    if (ai.kind.isStationary() || (self.agent.pathFailed && hasFooting(ai)))
        setHomeHere(ai);
    else
        self.agent.moveTo({self.fsm.home});
}

bool isAtHome(const AiContext& ai) {
    const Enemy& self = ai.self;
    if (self.agent.isTraversingLink()) return false;
    return distance(self.body.position, self.fsm.home) < homeArrivalRadius ||
           (isAtEndOfPath(ai) && !self.agent.pathFailed);
}

void stayAtHome(const AiContext& ai) {
    Enemy& self = ai.self;
    if (ai.kind.flies())
        hoverAtHome(ai);
    else if (self.agent.goal || (hasFooting(ai) && !self.body.platform.valid() && !isAtHome(ai)))
        goHome(ai);
    if (!self.agent.moving()) self.facing = self.fsm.homeFacing;
}

std::size_t patrolPointCount(const AiContext& ai) {
    return ai.roomPatrolPoints.empty() ? 2 : ai.roomPatrolPoints.size();
}

Vec2 patrolPoint(const AiContext& ai, std::size_t index) {
    if (!ai.roomPatrolPoints.empty()) return ai.roomPatrolPoints[index];
    const double offset = ai.def().brain.patrolDistance * sign(ai.self.fsm.homeFacing) * (index == 0 ? 1 : -1);
    if (ai.kind.crawls()) return findCrawlPatrolEnd(ai, offset);
    return ai.kind.flies() ? findAirPatrolEnd(ai, offset) : findGroundPatrolEnd(ai, offset);
}

void moveToPatrolPoint(const AiContext& ai) {
    const std::size_t index = static_cast<std::size_t>(ai.self.fsm.patrolPointIndex) % patrolPointCount(ai);
    ai.self.agent.moveTo({patrolPoint(ai, index)});
}

void updatePatrol(const AiContext& ai) {
    Enemy& self = ai.self;
    if (self.agent.pathFailed && ai.roomPatrolPoints.empty() && hasFooting(ai)) {
        setHomeHere(ai);
    } else if (isAtEndOfPath(ai)) {
        self.agent.stop();
        self.fsm.patrolPointIndex = (self.fsm.patrolPointIndex + 1) % static_cast<int>(patrolPointCount(ai));
        self.fsm.waitUntil = ai.now() + secondsToTicks(ai.def().brain.patrolWait);
    }
    if (!self.agent.goal && ai.now() >= self.fsm.waitUntil) moveToPatrolPoint(ai);
}

void updateWander(const AiContext& ai) {
    Enemy& self = ai.self;
    if (isAtEndOfPath(ai)) self.agent.stop();
    if (ai.now() < self.fsm.waitUntil || !hasFooting(ai)) return;

    const Vec2 interval = ai.def().brain.wanderInterval;
    self.fsm.waitUntil = ai.now() + secondsToTicks(self.random.between(interval.x, interval.y));
    if (!ai.navigator.canReach(ai.agentContext(), {self.fsm.home})) setHomeHere(ai);
    self.agent.moveTo({pickWanderPoint(ai).value_or(self.fsm.home)});
}

} // namespace ledgehound
