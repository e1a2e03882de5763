#include <ledgehound/nav/crawl_follower.hpp>
#include <ledgehound/nav/legs.hpp>

namespace ledgehound {
namespace {

/// Nearer than this, it is on a line or at a point.
constexpr double hair = 10 * touching;
/// How far it scrambles for a hold, out of something shunned.
constexpr double scramble = 6;

} // namespace

CrawlFollower::CrawlFollower(const Traveller& traveller, const CrawlMesh& mesh, CrawlPlanner& planner,
                             Surroundings& rehearsals)
    : traveller_(traveller), agent_(traveller.agent), itinerary_(agent_.itinerary), leg_(itinerary_.leg),
      body_(traveller.body), mesh_(mesh), planner_(planner), rehearsals_(rehearsals) {}

Intent CrawlFollower::steer() {
    const std::optional<CrawlSpot> here = takeHold();
    if (!here) return adrift();
    if (distance(here->at, body_.position) > hair) {
        itinerary_.plannedFor.reset();
        return crawlTo(here->at, mesh_.profile().speed, false);
    }
    if (agent_.goal) return follow(*agent_.goal, *here);
    itinerary_.plannedFor.reset();
    endAt(*here);
    return canStandAside() ? crawlTo(*agent_.standIn, agent_.speed / 2, true) : stay();
}

std::optional<CrawlSpot> CrawlFollower::takeHold() {
    if (leg_.grip == Grip::Falling && !body_.grounded()) return std::nullopt;
    auto spot = mesh_.nearest(body_.position, grasp);
    if (!spot && mesh_.terrain().overlaps(body_.box().grown(berth), shunned))
        spot = mesh_.nearest(body_.position, scramble);
    if (!spot || agent_.clinging()) return spot;

    if (itinerary_.aboard) traveller_.report(Linked{*itinerary_.aboard, LinkPart::Done});
    itinerary_.aboard.reset();
    leg_ = {.grip = Grip::Clinging, .up = mesh_.strand(spot->strand).up};
    itinerary_.plannedFor.reset();
    return spot;
}

/// With no hold it falls. A moving platform that catches it carries it until there is a safe drop.
Intent CrawlFollower::adrift() {
    leg_ = {.grip = Grip::Falling};
    itinerary_.plannedFor.reset();
    if (body_.platform.valid()) {
        rehearsals_.setTick(std::nullopt);
        if (proveDrop(body_.position, mesh_.profile(), rehearsals_)) return lettingGo;
    } else if (body_.grounded()) {
        traveller_.setPathFailed(agent_.goal.has_value());
    }
    return {.instant = true};
}

Intent CrawlFollower::follow(const Goal& goal, CrawlSpot here) {
    if (!agent_.standIn && goal.reaches != 0 &&
        traveller_.reaches.reach(goal.reaches, body_.position, goal.point, mesh_.terrain())) {
        traveller_.setPathFailed(false);
        itinerary_.plannedFor = goal;
        endAt(here);
        leg_.to = here.at;
        leg_.then.reset();
        leg_.dropping = false;
        agent_.progress = Progress::Arrived;
        return stay();
    }
    if (stale(goal)) plan(goal, here);

    const Vec2 mark = !leg_.then && canStandAside() ? *agent_.standIn : leg_.to;
    const bool there = distance(mark, body_.position) < touching;
    agent_.progress = there && !leg_.then ? Progress::Arrived : Progress::Moving;
    if (there) return leg_.dropping ? letGo() : stay();
    return crawlTo(mark, agent_.speed, !leg_.then);
}

bool CrawlFollower::stale(const Goal& goal) const {
    const Vec2 offset = leg_.to - body_.position;
    return itinerary_.mesh != mesh_.stamp() || outdated(itinerary_, goal, traveller_.now()) ||
           std::abs(dot(offset, leg_.up)) > hair || (leg_.then && !leg_.dropping && length(offset) < touching);
}

void CrawlFollower::plan(const Goal& goal, CrawlSpot here) {
    const CrawlPlan way = planner_.plan(mesh_, traveller_.reaches, here, goal);
    traveller_.setPathFailed(way.failed);
    itinerary_.plannedFor = goal;
    endAt(way.end);
    leg_.plannedAt = traveller_.now();
    leg_.to = body_.position;
    std::span<const CrawlStep> steps = way.steps;
    if (!steps.empty() && steps.front().voyage.kind == Transit::Crawl) {
        leg_.to = steps.front().voyage.to;
        leg_.up = steps.front().up;
        steps = steps.subspan(1);
    }
    leg_.then = steps.empty() ? std::nullopt : std::optional{steps.front().voyage.to};
    leg_.dropping = !steps.empty() && steps.front().voyage.kind == Transit::Drop;
}

void CrawlFollower::endAt(CrawlSpot spot) {
    itinerary_.mesh = mesh_.stamp();
    itinerary_.end = spot.at;
    itinerary_.floor = mesh_.level(spot, standingRoom);
}

bool CrawlFollower::canStandAside() const {
    return agent_.standIn && std::abs(agent_.standIn->y - body_.position.y) < hair &&
           itinerary_.floor.grown(hair).contains(body_.position.x);
}

/// It keeps its speed round a corner, and starts from rest when it turns back.
Intent CrawlFollower::crawlTo(Vec2 point, double speed, bool stopping) {
    const Vec2 offset = point - body_.position;
    if (length(offset) < touching) return stay();
    const double acceleration = mesh_.profile().gait.acceleration;
    if (dot(normalized(offset), leg_.heading) < touching - 1) leg_.speed = 0;
    leg_.heading = normalized(offset);
    leg_.speed = std::min(leg_.speed + acceleration * tickSeconds,
                          stopping ? arrivalSpeed(length(offset), speed, acceleration) : speed);
    return {
        .velocity = leg_.heading * std::min(leg_.speed, length(offset) / tickSeconds), .fly = true, .instant = true};
}

Intent CrawlFollower::stay() {
    leg_.speed = 0;
    return {.fly = true, .instant = true};
}

Intent CrawlFollower::letGo() {
    leg_ = {.grip = Grip::Falling};
    itinerary_.aboard = LinkKind::Drop;
    traveller_.report(Linked{LinkKind::Drop, LinkPart::Start});
    return lettingGo;
}

} // namespace ledgehound
