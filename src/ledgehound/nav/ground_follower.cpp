#include <ledgehound/nav/escape.hpp>
#include <ledgehound/nav/ground_follower.hpp>
#include <ledgehound/nav/prover.hpp>

namespace ledgehound {
namespace {

constexpr double edgeWarning = 0.5;
constexpr double arrivalSlack = 0.02;
/// A new route must save this many seconds before the present step is given up for it.
constexpr double loyalty = 0.3;
constexpr int missesToAvoid = 2;
constexpr Tick avoidanceTicks = 5 * ticksPerSecond;
constexpr Tick escapeInterval = 10;

/// A ladder and a ride are reported as a whole, from getting on to getting off.
bool reportedAlone(const Manoeuvre& manoeuvre) { return manoeuvre.kind != LinkKind::Ladder; }

std::array<Vec2, 2> endsOf(const Manoeuvre& manoeuvre) { return {manoeuvre.takeOff, manoeuvre.landing}; }

void countMiss(Itinerary& itinerary, Tick now) {
    if (!itinerary.next) return;
    itinerary.misses = itinerary.missed == endsOf(*itinerary.next) ? itinerary.misses + 1 : 1;
    itinerary.missed = endsOf(*itinerary.next);
    if (itinerary.misses >= missesToAvoid) itinerary.avoidsUntil = now + avoidanceTicks;
}

void forgetStep(Itinerary& itinerary) {
    itinerary.flight.reset();
    itinerary.next.reset();
    itinerary.plannedFor.reset();
}

} // namespace

void abandonLink(const Traveller& traveller) {
    Itinerary& itinerary = traveller.agent.itinerary;
    if (itinerary.flight) {
        countMiss(itinerary, traveller.now());
        if (reportedAlone(itinerary.flight->manoeuvre))
            traveller.report(Linked{itinerary.flight->manoeuvre.kind, LinkPart::Missed});
    }
    if (itinerary.aboard) traveller.report(Linked{*itinerary.aboard, LinkPart::Missed});
    itinerary.aboard.reset();
    forgetStep(itinerary);
}

GroundFollower::GroundFollower(const Traveller& traveller, const NavMesh& mesh, Planner& planner,
                               Surroundings& rehearsals)
    : traveller_(traveller), agent_(traveller.agent), itinerary_(agent_.itinerary), body_(traveller.body), mesh_(mesh),
      planner_(planner), rehearsals_(rehearsals) {}

Intent GroundFollower::steer() {
    if (auto& flight = itinerary_.flight) {
        if (!touchedDown(*flight, body_) && !flight->overdue()) return pilot(*flight, body_);
        endFlight(mesh_.map().of(body_, traveller_.now() - 1));
    }
    reportBoarding();
    // One that is told to stop on a ladder carries on until it is off.
    const std::optional<Goal> goal = agent_.goal || !body_.climbing() ? agent_.goal : itinerary_.plannedFor;
    const std::optional<Spot> here = locate();
    if (!here) {
        if (!body_.grounded()) return driftToSafety(body_, mesh_);
        if (traveller_.now() % escapeInterval != 0) return {};
        rehearsals_.setTick(traveller_.now() - 1);
        const auto escape = findEscape(body_, mesh_, rehearsals_);
        traveller_.setPathFailed(goal && !escape);
        return escape ? begin(*escape) : Intent{};
    }
    if (!goal) {
        forgetStep(itinerary_);
        return agent_.standIn && !body_.climbing() ? goAlong(*here, agent_.standIn->x, mesh_.profile().speed / 2)
                                                   : Intent{};
    }
    if (itinerary_.next && traveller_.now() > itinerary_.deadline) {
        countMiss(itinerary_, traveller_.now());
        forgetStep(itinerary_);
    }
    if (itinerary_.plannedFor != goal) plan(*goal, *here);
    return itinerary_.next ? makeForLink(*here, *itinerary_.next) : finish(*here);
}

/// Finds the body on the mesh. On another surface, or another mesh, its step no longer holds.
std::optional<Spot> GroundFollower::locate() {
    const bool sameMesh = itinerary_.mesh == mesh_.stamp() && itinerary_.surface.valid();
    std::optional<Spot> here;
    if (sameMesh && body_.grounded() && !body_.platform.valid()) {
        const Surface& last = mesh_.surface(itinerary_.surface);
        if (const Vec2 at = last.at(body_.position.x);
            last.kind == SurfaceKind::Floor && distance(at, body_.position) < touching)
            here = Spot{itinerary_.surface, at};
    }
    if (!here) here = mesh_.map().of(body_, traveller_.now() - 1);
    if (!here || !sameMesh || here->surface != itinerary_.surface) forgetStep(itinerary_);
    itinerary_.mesh = mesh_.stamp();
    itinerary_.surface = here ? here->surface : SurfaceId{};
    agent_.nearEdge = false;
    if (!here) return here;

    const Surface& surface = mesh_.surface(here->surface);
    itinerary_.floor = surface.footing(mesh_.profile());
    agent_.nearEdge = (surface.ledge[0] && here->at.x < itinerary_.floor.min + edgeWarning) ||
                      (surface.ledge[1] && here->at.x > itinerary_.floor.max - edgeWarning);
    return here;
}

SurfaceId GroundFollower::destinationOf(const Manoeuvre& manoeuvre) const {
    if (manoeuvre.destination == SurfaceKind::Deck && itinerary_.mesh == mesh_.stamp() && itinerary_.surface.valid())
        for (const Graph::Departure& departure : mesh_.graph().departuresFrom(itinerary_.surface)) {
            // Two calls of a platform can be at one place, and only the link knows which is meant.
            const Link& link = mesh_.link(departure.link);
            if (link.landing == manoeuvre.landing && link.departure == manoeuvre.departure) return link.to;
        }
    const auto spot = mesh_.map().at(manoeuvre.landing, manoeuvre.destination);
    return spot ? spot->surface : SurfaceId{};
}

void GroundFollower::endFlight(std::optional<Spot> here) {
    const Manoeuvre manoeuvre = itinerary_.flight->manoeuvre;
    const bool arrived = here && (here->surface == destinationOf(manoeuvre) ||
                                  (body_.platform.valid() && manoeuvre.destination == SurfaceKind::Deck));
    if (!arrived) return abandonLink(traveller_);
    if (reportedAlone(manoeuvre)) traveller_.report(Linked{manoeuvre.kind, LinkPart::Done});
    if (itinerary_.next && itinerary_.missed == endsOf(*itinerary_.next)) itinerary_.misses = 0;
    forgetStep(itinerary_);
}

void GroundFollower::reportBoarding() {
    std::optional<LinkKind> aboard;
    if (body_.climbing()) aboard = LinkKind::Ladder;
    if (body_.platform.valid()) aboard = LinkKind::Ride;
    if (aboard == itinerary_.aboard) return;
    if (itinerary_.aboard) traveller_.report(Linked{*itinerary_.aboard, LinkPart::Done});
    if (aboard) traveller_.report(Linked{*aboard, LinkPart::Start});
    itinerary_.aboard = aboard;
}

LinkId GroundFollower::avoidedLink(SurfaceId from) const {
    if (traveller_.now() >= itinerary_.avoidsUntil) return {};
    const auto origin = mesh_.map().at(itinerary_.missed[0], SurfaceKind::Floor);
    for (const Graph::Departure& departure : mesh_.graph().departuresFrom(origin ? origin->surface : from))
        if (endsOf(mesh_.link(departure.link)) == itinerary_.missed) return departure.link;
    return {};
}

void GroundFollower::plan(const Goal& goal, Spot here) {
    const Plan plan = planner_.plan(mesh_, traveller_.reaches, here, goal, avoidedLink(here.surface));
    const Surface& surface = mesh_.surface(here.surface);
    const double along = surface.along(here.at);
    const Advice advice = plan.field->adviceAt(mesh_, here).value_or(Advice{.along = along});
    traveller_.setPathFailed(plan.failed);
    itinerary_.plannedFor = goal;
    itinerary_.end = surface.at(advice.along);

    const auto adviceAfter = [&](const Manoeuvre& link) {
        const SurfaceId to = destinationOf(link);
        return to.valid() ? plan.field->adviceAt(mesh_, {to, link.landing}) : std::nullopt;
    };
    if (const auto& kept = itinerary_.next; kept && advice.link.valid())
        if (const auto then = adviceAfter(*kept)) {
            const double walk = std::abs(kept->window.clamp(along) - along) * mesh_.graph().paceOn(here.surface);
            itinerary_.onward = then->along;
            if (walk + secondsIn(kept->ticks) + then->seconds < advice.seconds + loyalty &&
                then->seconds < advice.seconds)
                return;
        }
    itinerary_.next.reset();
    if (!advice.link.valid()) return;

    const Link& link = mesh_.link(advice.link);
    itinerary_.next = link;
    itinerary_.liningUp = false;
    itinerary_.onward = adviceAfter(link).value_or(Advice{.along = link.landing.x}).along;
    const Profile& profile = mesh_.profile();
    const double speed = surface.kind == SurfaceKind::Ladder ? profile.climbSpeed : std::max(agent_.speed, 0.1);
    Tick wait = 0;
    for (const Platform& platform : mesh_.terrain().platforms()) wait = std::max(wait, platform.period());
    itinerary_.deadline =
        traveller_.now() + wait +
        ticksIn(2 * std::abs(advice.along - along) / speed + 4 * profile.speed / profile.gait.acceleration + 1);
}

Intent GroundFollower::goAlong(Spot here, double target, double speed) const {
    const Profile& profile = mesh_.profile();
    if (!body_.climbing()) return {.velocity = {arrivalSpeed(target - here.at.x, speed, profile.gait.acceleration), 0}};
    const Vec2 limit{profile.climbSpeed, profile.climbSpeed};
    return {.velocity = Box{-limit, limit}.clamp((Vec2{here.at.x, target} - body_.position) / tickSeconds),
            .hold = true};
}

Intent GroundFollower::finish(Spot here) {
    // A route ends on a floor, so one that ends here on a ladder has nowhere to go, and lets go.
    if (body_.climbing()) return {};
    const double end = agent_.standIn.value_or(itinerary_.end).x;
    agent_.progress = std::abs(end - here.at.x) < arrivalSlack ? Progress::Arrived : Progress::Moving;
    return goAlong(here, end, agent_.speed);
}

Intent GroundFollower::makeForLink(Spot here, const Manoeuvre& link) {
    if (agent_.goal) agent_.progress = Progress::Moving;
    const double along = mesh_.surface(here.surface).along(here.at);
    const double entry = link.window.clamp(along);
    const bool underWay =
        body_.platform.valid() && !mesh_.terrain().platforms()[body_.platform.index()].waitingAt(traveller_.now() - 1);
    if (underWay || link.kind == LinkKind::Ride) return goAlong(here, entry, mesh_.profile().speed);

    const double gap = std::abs(entry - along);
    const double speed = std::abs(body_.velocity.x);
    const double stopping =
        body_.climbing() ? 0 : speed * speed / (2 * mesh_.profile().gait.acceleration) + speed * tickSeconds;
    const bool linedUp =
        gap < touching / 10 && (body_.climbing() ? std::abs(here.at.x - body_.position.x) : speed) < touching;
    const bool onRunUp = link.hasRunUp() && Box::spanning(link.start, link.takeOff).xs().contains(along);
    const bool inStride = !itinerary_.liningUp && !link.steering.empty() && (gap <= stopping || onRunUp);
    if (linedUp || inStride) {
        Manoeuvre attempt = link;
        if (!link.hasRunUp() && !body_.climbing()) {
            attempt.start = here.at;
            attempt.takeOff.x = linedUp ? along : entry;
        }
        if (const auto sure = rehearsed(attempt)) return begin(*sure);
        itinerary_.liningUp = true;
        // Only samples of a window are proven. Its start always is.
        const double start = mesh_.surface(here.surface).along(link.start);
        if (linedUp) itinerary_.next->window = {start, start};
    }
    return goAlong(here, entry, agent_.speed);
}

/// Rehearses the link, aimed first at where the route goes on and then as it was proven, and keeps the first that
/// lands.
std::optional<Manoeuvre> GroundFollower::rehearsed(const Manoeuvre& manoeuvre) {
    const SurfaceId to = destinationOf(manoeuvre);
    if (!to.valid()) return std::nullopt;
    const auto rehearsal = [&](const Manoeuvre& attempt) {
        rehearsals_.setTick(traveller_.now() - 1);
        return rehearse(attempt, body_, mesh_.profile(), mesh_.map(), rehearsals_);
    };
    const auto lands = [&](const Manoeuvre& attempt) {
        const auto landing = rehearsal(attempt);
        return landing && landsWell(*landing, attempt, to, mesh_.map(), mesh_.profile());
    };
    if (manoeuvre.destination == SurfaceKind::Floor && !manoeuvre.steering.empty()) {
        Manoeuvre aimed = manoeuvre;
        aimed.steering.back().x = mesh_.surface(to).footing(mesh_.profile()).clamp(itinerary_.onward);
        if (aimed != manoeuvre && lands(aimed)) return aimed;
    }
    if (lands(manoeuvre)) return manoeuvre;

    // Links are proven with no platform about. If one has been in the way for a whole round, land on it and go on.
    if (itinerary_.misses == 0 || itinerary_.missed != endsOf(*itinerary_.next)) return std::nullopt;
    const auto landing = rehearsal(manoeuvre);
    if (!landing || mesh_.surface(landing->spot.surface).kind != SurfaceKind::Deck) return std::nullopt;
    Manoeuvre boarding = manoeuvre;
    boarding.destination = SurfaceKind::Deck;
    return boarding;
}

Intent GroundFollower::begin(const Manoeuvre& manoeuvre) {
    Flight flight{manoeuvre, mesh_.profile()};
    if (reportedAlone(manoeuvre)) {
        if (itinerary_.aboard) traveller_.report(Linked{*itinerary_.aboard, LinkPart::Done});
        itinerary_.aboard.reset();
        traveller_.report(Linked{manoeuvre.kind, LinkPart::Start});
    }
    const Intent intent = pilot(flight, body_);
    itinerary_.flight = flight;
    return intent;
}

} // namespace ledgehound
