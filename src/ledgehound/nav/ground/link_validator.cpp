#include <ledgehound/nav/ground/link_validator.hpp>

namespace ledgehound {
namespace {

/// A traversal stays in one area for several ticks, so it fetches terrain this far ahead.
constexpr double collisionCacheMargin = 1.5;
/// How far from the planned landing a ladder may be caught.
constexpr double ladderLandingTolerance = 0.5;

/// A body cannot stand reliably at the very edge of a ledge.
Range rangeInsideLedges(const Surface& surface, const AgentParams& profile) {
    const Range whole = surface.extent();
    const Range inner = whole.inset(takeOffLedgeInset(profile));
    return {surface.endIsLedge[0] ? inner.min : whole.min, surface.endIsLedge[1] ? inner.max : whole.max};
}

/// Whether two paths stay at equal heights and within a body's width of each other. Their boxes then cover every path
/// that begins between them, so nothing can block those.
bool arePathsAdjacent(std::span<const Vec2> one, std::span<const Vec2> other, double width) {
    for (std::size_t tick = 0; tick + 1 < std::min(one.size(), other.size()); ++tick)
        if (std::abs(one[tick].x - other[tick].x) > width + contactEpsilon ||
            std::abs(one[tick].y - other[tick].y) > contactEpsilon)
            return false;
    return true;
}

} // namespace

bool isValidLanding(const TraversalLanding& landing, const LinkTraversal& traversal, SurfaceId surface,
                    const SurfaceMap& map, const AgentParams& profile) {
    if (landing.spot.surface != surface) return false;
    const double along = map[surface].along(landing.spot.at);
    const bool ladder = map[surface].kind == SurfaceKind::Ladder;
    return traversal.landingRangeAlongSurface.expanded(ladder ? ladderLandingTolerance : 0.05).contains(along) ||
           (!ladder && map[surface].standableRange(profile).contains(along));
}

std::optional<TraversalLanding> simulateLinkFromRest(const NavLink& link, double along, const SurfaceMap& map,
                                                     const AgentParams& profile, CollisionQuery& collision,
                                                     std::vector<Vec2>* path) {
    const auto simulateAs = [&](const AgentParams& body, std::vector<Vec2>* feetPath) {
        collision.setTick(link.involvesMovingPlatform() ? std::optional{link.platformCycleStartTick} : std::nullopt);
        return simulateTraversal(link, makeBodyAtRest(map[link.from], map[link.from].at(along), body), body, map,
                                 collision, feetPath);
    };
    const auto landing = simulateAs(profile, path);
    if (!landing || profile.widthMargin == 0) return landing;
    for (const double width : {profile.size.x, profile.size.x - profile.widthMargin})
        for (const double fallSpeedMix : {0.0, 0.5, 1.0}) {
            AgentParams other = profile;
            other.size.x = width;
            other.motorParams.fallSpeedMix = fallSpeedMix;
            const auto otherLanding = other == profile ? landing : simulateAs(other, nullptr);
            if (!otherLanding || otherLanding->spot.surface != landing->spot.surface) return std::nullopt;
        }
    return landing;
}

LinkValidator::LinkValidator(const Terrain& terrain, const SurfaceMap& map, const AgentParams& profile)
    : terrain_(terrain), surfaceMap_(map), profile_(profile), collision_(terrain, collisionCacheMargin) {}

std::optional<TraversalLanding> LinkValidator::simulate(const NavLink& link) {
    validatedPath_.clear();
    const auto landing = simulateLinkFromRest(link, surfaceMap_[link.from].along(link.start), surfaceMap_, profile_,
                                              collision_, &validatedPath_);
    return landing && landing->spot.surface == link.to ? landing : std::nullopt;
}

std::optional<NavLink> LinkValidator::validate(NavLink proposal) {
    const Surface& from = surfaceMap_[proposal.from];
    const Surface& to = surfaceMap_[proposal.to];
    proposal.originSurfaceKind = from.kind;
    proposal.destinationSurfaceKind = to.kind;
    const Surface& platformSurface = from.kind == SurfaceKind::PlatformStop ? from : to;
    if (platformSurface.kind == SurfaceKind::PlatformStop) {
        const MovingPlatform::Stop& stop =
            terrain_.platforms()[platformSurface.platform.index()].stops()[platformSurface.platformStopIndex];
        proposal.platformCycleStartTick = proposal.kind == LinkKind::Ride ? stop.departureTick : stop.arrivalTick;
    }
    auto landing = simulate(proposal);
    if (!landing && to.kind == SurfaceKind::PlatformStop && from.kind != SurfaceKind::PlatformStop) {
        // The platform does not wait long enough, so the jump must meet it as it comes in.
        proposal.platformCycleStartTick -= proposal.ticks;
        landing = simulate(proposal);
    }
    if (!landing) return std::nullopt;

    const double start = from.along(proposal.start);
    const double end = to.along(landing->spot.at);
    if (to.kind == SurfaceKind::Ladder && std::abs(end - proposal.landing.y) > ladderLandingTolerance)
        return std::nullopt;
    proposal.takeOffWindow = {start, start};
    proposal.landingRangeAlongSurface = {end, end};
    // If the landing is also the follower's steering target, it must keep the value that was simulated.
    if (to.kind != SurfaceKind::Ladder && !proposal.steeringKeyframes.empty()) proposal.landing = landing->spot.at;
    proposal.ticks = landing->ticks;
    return proposal;
}

NavLink LinkValidator::startingAt(NavLink link, double x) const {
    const Surface& from = surfaceMap_[link.from];
    link.start = from.at(rangeInsideLedges(from, profile_).clamp(x));
    const double run = std::abs(link.takeOffPoint.x - link.start.x);
    link.ticks += secondsToTicks(std::min(60.0, run * secondsPerTile(from.kind, profile_) +
                                                    std::sqrt(2 * run / profile_.motorParams.acceleration)));
    return link;
}

NavLink LinkValidator::withUsualStart(const NavLink& proposal) const {
    const Surface& from = surfaceMap_[proposal.from];
    // A rider waits in the middle of its platform.
    if (from.kind == SurfaceKind::PlatformStop)
        return startingAt(proposal, terrain_.platforms()[from.platform.index()].stops()[from.platformStopIndex].at.x);
    return from.kind == SurfaceKind::Floor && proposal.kind == LinkKind::Fall
               ? startingAt(proposal, from.standableRange(profile_).clamp(proposal.takeOffPoint.x))
               : proposal;
}

std::optional<NavLink> LinkValidator::withRunUp(const NavLink& proposal) const {
    if (surfaceMap_[proposal.from].kind != SurfaceKind::Floor) return std::nullopt;
    const double direction = sign(proposal.steeringKeyframes[0].x - proposal.takeOffPoint.x);
    const double run = profile_.brakingDistance() + (proposal.kind == LinkKind::Fall ? profile_.size.x / 2 : 0);
    NavLink running = startingAt(proposal, proposal.takeOffPoint.x - direction * run);
    return running.hasRunUp() ? std::optional{std::move(running)} : std::nullopt;
}

std::optional<NavLink> LinkValidator::validateWithOptionalRunUp(const NavLink& proposal) {
    if (auto link = validate(withUsualStart(proposal))) return link;
    std::optional<NavLink> running = withRunUp(proposal);
    if (!running) return std::nullopt;
    // Aiming past the landing keeps it from braking in the air.
    const double direction = sign(proposal.steeringKeyframes[0].x - proposal.takeOffPoint.x);
    const Surface& to = surfaceMap_[proposal.to];
    SteeringKeyframe& last = running->steeringKeyframes.back();
    if (to.kind != SurfaceKind::Ladder && proposal.midAirMoves.empty() &&
        (last.x - proposal.takeOffPoint.x) * direction > 0)
        last.x =
            to.extent().inset(0.02).expandedToInclude(last.x).clamp(last.x + direction * profile_.brakingDistance());
    return validate(*std::move(running));
}

void LinkValidator::widenTakeOffWindow(NavLink& link) {
    const Surface& from = surfaceMap_[link.from];
    if (link.hasRunUp() || from.kind != SurfaceKind::Floor || link.kind == LinkKind::Fall ||
        link.destinationSurfaceKind == SurfaceKind::PlatformStop)
        return;
    // A link that steers past several corners depends on exact timing, so it keeps its single start.
    if (link.steeringKeyframes.size() > 2) return;
    const double step = std::min(profile_.size.x, 1.0);
    const Range limit =
        rangeInsideLedges(from, profile_)
            .expandedToInclude(link.start.x)
            .intersection(Range{link.start.x, link.start.x}.expanded(profile_.speed * secondsIn(link.ticks)));
    for (const double direction : {-1.0, 1.0}) {
        lastAcceptedWideningPath_ = validatedPath_;
        for (double x = link.start.x; x != (direction < 0 ? limit.min : limit.max);) {
            x = limit.clamp(x + direction * step);
            if (std::abs(from.at(x).y - link.start.y) > contactEpsilon) break;
            if (std::abs(x - link.landing.x) > profile_.speed * secondsIn(link.ticks) + profile_.size.x / 2) break;
            trialWideningPath_.clear();
            const auto landing = simulateLinkFromRest(link, x, surfaceMap_, profile_, collision_, &trialWideningPath_);
            if (!landing || !isValidLanding(*landing, link, link.to, surfaceMap_, profile_) ||
                !arePathsAdjacent(lastAcceptedWideningPath_, trialWideningPath_, profile_.size.x))
                break;
            std::swap(lastAcceptedWideningPath_, trialWideningPath_);
            link.takeOffWindow = link.takeOffWindow.expandedToInclude(x);
            link.landingRangeAlongSurface =
                link.landingRangeAlongSurface.expandedToInclude(surfaceMap_[link.to].along(landing->spot.at));
        }
    }
    if (link.takeOffWindow.size() == 0) return;
    // A body that begins between two samples can meet a corner at another moment.
    const auto landing = simulateLinkFromRest(link, link.takeOffWindow.middle(), surfaceMap_, profile_, collision_);
    if (landing && landing->spot.surface == link.to)
        link.landingRangeAlongSurface =
            link.landingRangeAlongSurface.expandedToInclude(surfaceMap_[link.to].along(landing->spot.at));
    else
        link.takeOffWindow = {link.start.x, link.start.x};
}

} // namespace ledgehound
