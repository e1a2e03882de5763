#include <ledgehound/ai/resting.hpp>
#include <ledgehound/core/math.hpp>

namespace ledgehound {
namespace {

/// Near enough to a place not to set out for it.
constexpr double closeBy = 0.2;
constexpr int wanderTries = 4;

bool hasFooting(const Brain& brain) {
    return brain.kind.flies() || brain.self.agent.clinging() ||
           (brain.self.body.grounded() && !brain.self.agent.inLink());
}

/// A flyer's bob keeps it from ever standing exactly anywhere.
bool atEndOfWay(const Brain& brain) {
    const Agent& agent = brain.self.agent;
    if (!agent.goal) return false;
    return !agent.moving() || (brain.kind.flies() && distance(brain.self.body.position, agent.goal->point) < closeBy);
}

void settleHere(const Brain& brain) {
    brain.self.mind.home = brain.self.body.position;
    brain.self.agent.stop();
}

/// A flyer lets go of its goal at the moment when that leaves its bob centred on home.
void hover(const Brain& brain) {
    Enemy& self = brain.self;
    const double amplitude = brain.def().move.bobAmplitude;
    const Vec2 line = self.body.position - Vec2{0, amplitude * math::sin(self.bobPhase)};
    const double astray = distance(line, self.mind.home);
    if (astray < closeBy)
        self.agent.stop();
    else if (self.agent.goal || astray > amplitude + 2 * closeBy)
        goHome(brain);
}

Vec2 endOfFlight(const Brain& brain, double offset) {
    const Vec2 home = brain.self.mind.home;
    const auto mesh = brain.atlas.airMesh(brain.kind.profile.size);
    const auto spot = mesh->entryFrom(home);
    if (!spot) return home;
    return {mesh->level(*spot, std::abs(offset) + closeBy).inset(closeBy).clamp(home.x + offset), spot->at.y};
}

Vec2 endOfCrawl(const Brain& brain, double offset) {
    const auto mesh = brain.atlas.crawlMesh(brain.kind.profile);
    const auto spot = mesh->nearest(brain.self.mind.home, grasp);
    return spot ? mesh->along(*spot, offset) : brain.self.mind.home;
}

Vec2 endOfWalk(const Brain& brain, double offset) {
    const Vec2 home = brain.self.mind.home;
    const auto mesh = brain.atlas.mesh(brain.kind.profile);
    const auto spot = mesh->map().below(home + Vec2{0, closeBy});
    if (!spot) return home;
    const Surface& floor = mesh->surface(spot->surface);
    Body atHome = restingOn(floor, spot->at, brain.kind.profile);
    Agent idle;
    const Range stretch = brain.navigator.walkable(
        {idle, atHome, brain.kind.profile, brain.kind.reaches, Locomotion::Ground, brain.report});
    return floor.at(stretch.clamp(home.x + offset));
}

std::optional<Vec2> placeNear(const Brain& brain, Vec2 point, double radius) {
    if (brain.kind.flies())
        return brain.atlas.terrain().fits(Box::standingAt(point, brain.self.body.size)) ? std::optional{point}
                                                                                        : std::nullopt;
    if (brain.kind.crawls()) {
        const auto spot = brain.atlas.crawlMesh(brain.kind.profile)->nearest(point, radius);
        return spot ? std::optional{spot->at} : std::nullopt;
    }
    const auto mesh = brain.atlas.mesh(brain.kind.profile);
    const auto spot = mesh->map().nearest(point, radius);
    if (!spot) return std::nullopt;
    return mesh->surface(spot->surface).nearest(spot->at, brain.kind.profile);
}

/// Whether it can get to `point`, and from there home again: a stroll must not end down a hole.
bool roundTrip(const Brain& brain, Vec2 point) {
    if (!brain.navigator.canReach(brain.traveller(), {point})) return false;
    Body there = brain.self.body;
    there.position = point;
    Agent idle;
    return brain.navigator.canReach(
        {idle, there, brain.kind.profile, brain.kind.reaches, brain.def().move.kind, brain.report},
        {brain.self.mind.home});
}

std::optional<Vec2> pickWanderPoint(const Brain& brain) {
    Enemy& self = brain.self;
    const double radius = brain.def().brain.wanderRadius;
    for (int attempt = 0; attempt < wanderTries; ++attempt) {
        const Vec2 offset{self.random.between(-radius, radius), self.random.between(-radius, radius)};
        const auto point = placeNear(brain, self.mind.home + offset, radius);
        if (point && distance(*point, self.mind.home) <= radius && roundTrip(brain, *point)) return point;
    }
    return std::nullopt;
}

} // namespace

void goHome(const Brain& brain) {
    Enemy& self = brain.self;
    if (brain.kind.still() || (self.agent.pathFailed && hasFooting(brain)))
        settleHere(brain);
    else
        self.agent.moveTo({self.mind.home});
}

bool isHome(const Brain& brain) {
    const Enemy& self = brain.self;
    if (self.agent.inLink()) return false;
    return distance(self.body.position, self.mind.home) < closeBy || (atEndOfWay(brain) && !self.agent.pathFailed);
}

void keepPost(const Brain& brain) {
    Enemy& self = brain.self;
    if (brain.kind.flies())
        hover(brain);
    else if (self.agent.goal || (hasFooting(brain) && !self.body.platform.valid() && !isHome(brain)))
        goHome(brain);
    if (!self.agent.moving()) self.facing = self.mind.homeFacing;
}

std::size_t patrolPointCount(const Brain& brain) { return brain.givenPatrol.empty() ? 2 : brain.givenPatrol.size(); }

Vec2 patrolPoint(const Brain& brain, std::size_t index) {
    if (!brain.givenPatrol.empty()) return brain.givenPatrol[index];
    const double offset = brain.def().brain.patrolDistance * sign(brain.self.mind.homeFacing) * (index == 0 ? 1 : -1);
    if (brain.kind.crawls()) return endOfCrawl(brain, offset);
    return brain.kind.flies() ? endOfFlight(brain, offset) : endOfWalk(brain, offset);
}

void headForPatrolPoint(const Brain& brain) {
    const std::size_t index = static_cast<std::size_t>(brain.self.mind.patrolIndex) % patrolPointCount(brain);
    brain.self.agent.moveTo({patrolPoint(brain, index)});
}

void patrol(const Brain& brain) {
    Enemy& self = brain.self;
    if (self.agent.pathFailed && brain.givenPatrol.empty() && hasFooting(brain)) {
        settleHere(brain);
    } else if (atEndOfWay(brain)) {
        self.agent.stop();
        self.mind.patrolIndex = (self.mind.patrolIndex + 1) % static_cast<int>(patrolPointCount(brain));
        self.mind.waitUntil = brain.now() + ticksIn(brain.def().brain.patrolWait);
    }
    if (!self.agent.goal && brain.now() >= self.mind.waitUntil) headForPatrolPoint(brain);
}

void wander(const Brain& brain) {
    Enemy& self = brain.self;
    if (atEndOfWay(brain)) self.agent.stop();
    if (brain.now() < self.mind.waitUntil || !hasFooting(brain)) return;

    const Vec2 interval = brain.def().brain.wanderInterval;
    self.mind.waitUntil = brain.now() + ticksIn(self.random.between(interval.x, interval.y));
    if (!brain.navigator.canReach(brain.traveller(), {self.mind.home})) settleHere(brain);
    self.agent.moveTo({pickWanderPoint(brain).value_or(self.mind.home)});
}

} // namespace ledgehound
