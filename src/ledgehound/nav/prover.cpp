#include <ledgehound/nav/prover.hpp>

namespace ledgehound {
namespace {

/// A flight stays in one neighbourhood for several ticks, so it fetches terrain this far ahead.
constexpr double lookAhead = 1.5;
/// How far from its mark a ladder may be caught.
constexpr double ladderSlack = 0.5;

/// A body cannot be relied on to stand on the last hair of a ledge.
Range firmPartOf(const Surface& surface) {
    const Range whole = surface.extent();
    const Range inner = whole.inset(brinkWidth);
    return {surface.ledge[0] ? inner.min : whole.min, surface.ledge[1] ? inner.max : whole.max};
}

/// Whether two flights keep level and within a body's width of each other. Their boxes then cover every flight that
/// begins between them, so nothing can be in the way of those.
bool abreast(std::span<const Vec2> one, std::span<const Vec2> other, double width) {
    for (std::size_t tick = 0; tick + 1 < std::min(one.size(), other.size()); ++tick)
        if (std::abs(one[tick].x - other[tick].x) > width + touching ||
            std::abs(one[tick].y - other[tick].y) > touching)
            return false;
    return true;
}

} // namespace

bool landsWell(const Landing& landing, const Manoeuvre& manoeuvre, SurfaceId surface, const SurfaceMap& map,
               const Profile& profile) {
    if (landing.spot.surface != surface) return false;
    const double along = map[surface].along(landing.spot.at);
    const bool ladder = map[surface].kind == SurfaceKind::Ladder;
    return manoeuvre.landingSpan.grown(ladder ? ladderSlack : 0.05).contains(along) ||
           (!ladder && map[surface].footing(profile).contains(along));
}

std::optional<Landing> flyFromRest(const Link& link, double along, const SurfaceMap& map, const Profile& profile,
                                   Surroundings& around, std::vector<Vec2>* path) {
    around.setTick(link.timed() ? std::optional{link.departure} : std::nullopt);
    return rehearse(link, restingOn(map[link.from], map[link.from].at(along), profile), profile, map, around, path);
}

Prover::Prover(const Terrain& terrain, const SurfaceMap& map, const Profile& profile)
    : terrain_(terrain), map_(map), profile_(profile), around_(terrain, lookAhead) {}

std::optional<Landing> Prover::fly(const Link& link) {
    proof_.clear();
    const auto landing = flyFromRest(link, map_[link.from].along(link.start), map_, profile_, around_, &proof_);
    return landing && landing->spot.surface == link.to ? landing : std::nullopt;
}

std::optional<Link> Prover::prove(Link proposal) {
    const Surface& from = map_[proposal.from];
    const Surface& to = map_[proposal.to];
    proposal.origin = from.kind;
    proposal.destination = to.kind;
    const Surface& deck = from.kind == SurfaceKind::Deck ? from : to;
    if (deck.kind == SurfaceKind::Deck) {
        const Platform::Call& call = terrain_.platforms()[deck.platform.index()].calls()[deck.call];
        proposal.departure = proposal.kind == LinkKind::Ride ? call.leaves : call.arrives;
    }
    auto landing = fly(proposal);
    if (!landing && to.kind == SurfaceKind::Deck && from.kind != SurfaceKind::Deck) {
        // The platform does not wait long enough, so the jump must meet it as it comes in.
        proposal.departure -= proposal.ticks;
        landing = fly(proposal);
    }
    if (!landing) return std::nullopt;

    const double start = from.along(proposal.start);
    const double end = to.along(landing->spot.at);
    if (to.kind == SurfaceKind::Ladder && std::abs(end - proposal.landing.y) > ladderSlack) return std::nullopt;
    proposal.window = {start, start};
    proposal.landingSpan = {end, end};
    // Where the landing is also the mark that the follower makes for, it must stay as it was flown.
    if (to.kind != SurfaceKind::Ladder && !proposal.steering.empty()) proposal.landing = landing->spot.at;
    proposal.ticks = landing->ticks;
    return proposal;
}

std::optional<Link> Prover::proveAnyStart(const Link& proposal) {
    const Surface& from = map_[proposal.from];
    const auto startingAt = [&](double x) {
        Link link = proposal;
        link.start = from.at(firmPartOf(from).clamp(x));
        const double run = std::abs(link.takeOff.x - link.start.x);
        link.ticks += ticksIn(
            std::min(60.0, run * paceOn(from.kind, profile_) + std::sqrt(2 * run / profile_.gait.acceleration)));
        return link;
    };
    if (from.kind == SurfaceKind::Ladder) return prove(proposal);
    // A rider waits in the middle of its platform.
    if (from.kind == SurfaceKind::Deck)
        return prove(startingAt(terrain_.platforms()[from.platform.index()].calls()[from.call].at.x));

    const bool falls = proposal.kind == LinkKind::Fall;
    if (auto link = prove(falls ? startingAt(from.footing(profile_).clamp(proposal.takeOff.x)) : proposal)) return link;

    const double way = sign(proposal.steering[0].x - proposal.takeOff.x);
    const double braking = profile_.brakingDistance();
    Link running = startingAt(proposal.takeOff.x - way * (braking + (falls ? profile_.size.x / 2 : 0)));
    if (!running.hasRunUp()) return std::nullopt;
    // Aiming past the landing keeps it from braking in the air.
    const Surface& to = map_[proposal.to];
    Steer& last = running.steering.back();
    if (to.kind != SurfaceKind::Ladder && (last.x - proposal.takeOff.x) * way > 0)
        last.x = to.extent().inset(0.02).including(last.x).clamp(last.x + way * braking);
    return prove(running);
}

void Prover::widen(Link& link) {
    const Surface& from = map_[link.from];
    if (link.hasRunUp() || from.kind != SurfaceKind::Floor || link.kind == LinkKind::Fall ||
        link.destination == SurfaceKind::Deck)
        return;
    // One that threads past several corners depends on its timing, and keeps to the one start.
    if (link.steering.size() > 2) return;
    const double step = std::min(profile_.size.x, 1.0);
    const Range limit = firmPartOf(from)
                            .including(link.start.x)
                            .within(Range{link.start.x, link.start.x}.grown(profile_.speed * secondsIn(link.ticks)));
    for (const double way : {-1.0, 1.0}) {
        inner_ = proof_;
        for (double x = link.start.x; x != (way < 0 ? limit.min : limit.max);) {
            x = limit.clamp(x + way * step);
            if (std::abs(from.at(x).y - link.start.y) > touching) break;
            if (std::abs(x - link.landing.x) > profile_.speed * secondsIn(link.ticks) + profile_.size.x / 2) break;
            outer_.clear();
            const auto landing = flyFromRest(link, x, map_, profile_, around_, &outer_);
            if (!landing || !landsWell(*landing, link, link.to, map_, profile_) ||
                !abreast(inner_, outer_, profile_.size.x))
                break;
            std::swap(inner_, outer_);
            link.window = link.window.including(x);
            link.landingSpan = link.landingSpan.including(map_[link.to].along(landing->spot.at));
        }
    }
}

} // namespace ledgehound
