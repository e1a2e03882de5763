#include <ledgehound/nav/ground/link_builder.hpp>

namespace ledgehound {
namespace {

/// How far a jump rises above the ledge that it is for, and stays under a ceiling.
constexpr double ledgeClearance = 0.3;
constexpr double headClearance = 0.015;
constexpr double minJumpHeight = 0.6;
/// How far inside a ledge a landing is aimed.
constexpr double landingInset = 0.15;
/// In seconds: the penalty for landing at the very edge, and the least that a second link must save.
constexpr double ledgeLandingPenalty = 0.3;
constexpr double minSecondsSaved = 0.25;
constexpr double samplePairSpacing = 4;
constexpr int maxValidationAttempts = 8;

} // namespace

LinkBuilder::LinkBuilder(const Terrain& terrain, const SurfaceMap& map, const AgentParams& profile)
    : terrain_(terrain), surfaceMap_(map), profile_(profile), obstacleCache_(terrain, map, profile),
      validator_(terrain, map, profile), midAirSearch_(map, obstacleCache_, validator_) {}

std::vector<NavLink> LinkBuilder::findFirstLinks(const TakeOffSpan& takeOffSpan, const std::vector<bool>& skipped) {
    skippedSurfaces_ = &skipped;
    BakeRegion region = buildRegion(takeOffSpan);
    skippedSurfaces_ = nullptr;
    return std::move(region.links);
}

BakeRegion LinkBuilder::buildRegion(const TakeOffSpan& takeOffSpan) {
    obstacleCache_.resetAround({takeOffSpan.xs.min, takeOffSpan.y});
    const std::vector<JumpLaunch> launches = listLaunches(takeOffSpan);
    if (envelopes_.size() < launches.size()) envelopes_.resize(launches.size());
    candidates_.clear();
    const auto isSkipped = [this](SurfaceId surface) {
        return skippedSurfaces_ && (*skippedSurfaces_)[surface.index()];
    };
    // The highest jump goes first, as it mostly covers the others. A fall is the quickest way down, and always counts.
    std::optional<Range> deepExploredXs;
    for (std::size_t index = launches.size(); index-- > 0;) {
        if (launches[index].kind != LinkKind::Jump) deepExploredXs.reset();
        envelopes_[index].compute(launches[index], obstacleCache_, deepExploredXs);
        for (const JumpSurfaceHit& surfaceHit : envelopes_[index].surfaceHits())
            if (!isSkipped(surfaceHit.surface)) candidates_.push_back({&envelopes_[index], &surfaceHit});
    }

    BakeRegion region{takeOffSpan};
    region.dependsOnMovingPlatform = takeOffSpan.kind == SurfaceKind::PlatformStop;
    const auto target = [](const Candidate& candidate) { return candidate.surfaceHit->surface; };
    std::ranges::stable_sort(candidates_, {}, target);
    for (auto first = candidates_.begin(); first != candidates_.end();) {
        const auto end = std::ranges::upper_bound(first, candidates_.end(), target(*first), {}, target);
        region.dependsOnMovingPlatform |= surfaceMap_[target(*first)].kind == SurfaceKind::PlatformStop;
        addLinksToSurface({first, end}, region);
        first = end;
    }

    if (profile_.hasMidAirMoves())
        midAirSearch_.addLinks(region, std::span{envelopes_}.first(launches.size()), isSkipped);

    // Run-ups, windows and room to stop all reach a little beyond the envelopes.
    const double braking = profile_.brakingDistance();
    const Box dependencyBounds =
        obstacleCache_.dependencyBounds().expanded({1.5 * profile_.size.x + landingInset + braking + 1, 0.01});
    region.dependencyBounds = dependencyBounds.expandedToInclude(dependencyBounds.max + Vec2{0, profile_.size.y});
    return region;
}

/// A higher jump goes farther, unless a ceiling stops it. So the heights worth trying are those that just clear a
/// ledge, those that just miss a ceiling, and the full jump.
std::vector<double> LinkBuilder::chooseJumpHeights(const TakeOffSpan& takeOffSpan) {
    const double full = profile_.jumpHeight;
    if (full <= 0) return {};
    const double reach =
        2 * profile_.speed * jumpSpeedForHeight(full, profile_.motorParams.gravity) / profile_.motorParams.gravity;
    const Box feet{{takeOffSpan.xs.min - reach, takeOffSpan.y}, {takeOffSpan.xs.max + reach, takeOffSpan.y + full}};
    obstacleCache_.addDependencyArea(feet);
    const Box area = feet.expandedToInclude(feet.max + Vec2{0, profile_.size.y}).expanded({profile_.size.x / 2, 0});
    edges_.clear();
    terrain_.appendEdgesInArea(area, edges_);

    std::vector<double> heights{minJumpHeight, full / 2};
    for (const Edge& edge : edges_) {
        if (edge.material == TerrainMaterial::Ladder || !area.overlaps(edge.bounds)) continue;
        if (edge.normal.y > 0) heights.push_back(edge.bounds.max.y - takeOffSpan.y + ledgeClearance);
        if (edge.normal.y < 0) heights.push_back(edge.bounds.min.y - takeOffSpan.y - profile_.size.y - headClearance);
    }
    std::ranges::sort(heights);
    std::vector<double> distinct;
    for (const double height : heights)
        if (height > (distinct.empty() ? 0.02 : distinct.back() * 1.03 + 0.1) && height < full - 0.05)
            distinct.push_back(height);
    distinct.push_back(full);
    return distinct;
}

std::vector<JumpLaunch> LinkBuilder::listLaunches(const TakeOffSpan& takeOffSpan) {
    std::vector<JumpLaunch> launches;
    const auto add = [&](LinkKind kind, Range xs, double speed) {
        launches.push_back({kind, xs, takeOffSpan.y, speed, takeOffSpan.surface});
    };
    if (takeOffSpan.endIsLedge[0])
        add(LinkKind::Fall,
            {takeOffSpan.xs.min - 2 * ledgeEdgeStandingMargin, takeOffSpan.xs.min - ledgeEdgeStandingMargin}, 0);
    if (takeOffSpan.endIsLedge[1])
        add(LinkKind::Fall,
            {takeOffSpan.xs.max + ledgeEdgeStandingMargin, takeOffSpan.xs.max + 2 * ledgeEdgeStandingMargin}, 0);
    const Range xs = Range{takeOffSpan.xs.min + (takeOffSpan.endIsLedge[0] ? takeOffLedgeInset(profile_) : 0),
                           takeOffSpan.xs.max - (takeOffSpan.endIsLedge[1] ? takeOffLedgeInset(profile_) : 0)};
    if (xs.empty()) return launches;
    // Where the ground is solid, an envelope that would go down through it ends at once.
    add(takeOffSpan.kind == SurfaceKind::Ladder ? LinkKind::Fall : LinkKind::Drop, xs, 0);
    for (const double height : chooseJumpHeights(takeOffSpan))
        add(LinkKind::Jump, xs, jumpSpeedForHeight(height, profile_.motorParams.gravity));
    return launches;
}

std::vector<LinkBuilder::StartGoalSamplePair> LinkBuilder::makeSamplePairs(const TakeOffSpan& takeOffSpan,
                                                                           const Surface& target) const {
    std::vector<double> xs{takeOffSpan.xs.min};
    for (double x = std::ceil((takeOffSpan.xs.min + 1) / samplePairSpacing) * samplePairSpacing;
         x < takeOffSpan.xs.max - 1; x += samplePairSpacing)
        xs.push_back(x);
    if (takeOffSpan.xs.size() > 0) xs.push_back(takeOffSpan.xs.max);
    // A ladder is caught in order to go up it.
    constexpr double upward = 1e4;
    std::vector<StartGoalSamplePair> samplePairs;
    samplePairs.reserve(xs.size());
    for (const double x : xs) samplePairs.push_back({x, target.kind == SurfaceKind::Ladder ? upward : x});
    return samplePairs;
}

/// Picks each candidate's landing nearest to the sample pair, and puts the quickest first.
void LinkBuilder::rankCandidates(std::span<Candidate> candidates, StartGoalSamplePair samplePair) const {
    const Surface& target = surfaceMap_[candidates.front().surfaceHit->surface];
    const Range square = target.standableRange(profile_).inset(landingInset);
    for (Candidate& candidate : candidates) {
        const JumpSurfaceHit& surfaceHit = *candidate.surfaceHit;
        candidate.seconds = secondsIn(surfaceHit.tick + 1);
        if (target.kind == SurfaceKind::Ladder) {
            candidate.landing = target.at(surfaceHit.y);
        } else {
            candidate.landing = target.at(surfaceHit.xs.clamp(square.clamp(samplePair.to)));
            const double overhang = std::abs(square.clamp(candidate.landing.x) - candidate.landing.x);
            candidate.seconds +=
                overhang * (ledgeLandingPenalty / landingInset + secondsPerTile(target.kind, profile_));
        }
        candidate.seconds +=
            std::abs(target.along(candidate.landing) - samplePair.to) * secondsPerTile(target.kind, profile_);
    }
    std::ranges::stable_sort(candidates, {}, [](const Candidate& one) {
        return std::tuple{one.seconds, one.envelope, one.surfaceHit->tick, one.landing.x};
    });
}

NavLink LinkBuilder::proposeLink(const Candidate& candidate, const TakeOffSpan& takeOffSpan) const {
    const SteeringPlan plan = candidate.envelope->planSteeringTo(candidate.surfaceHit->tick, candidate.landing.x);
    NavLink link = proposeTakeOff(candidate.envelope->launch(), plan, takeOffSpan, surfaceMap_);
    link.landing = candidate.landing;
    link.ticks = candidate.surfaceHit->tick + 1;
    link.to = candidate.surfaceHit->surface;
    return link;
}

double LinkBuilder::travelSecondsViaLink(const NavLink& link, StartGoalSamplePair samplePair) const {
    const Surface& target = surfaceMap_[link.to];
    const double walk = surfaceMap_[link.from].kind == SurfaceKind::Ladder
                            ? 0
                            : std::abs(link.takeOffWindow.clamp(samplePair.from) - samplePair.from);
    return walk * secondsPerTile(SurfaceKind::Floor, profile_) + secondsIn(link.ticks) +
           std::abs(target.along(link.landing) - samplePair.to) * secondsPerTile(target.kind, profile_);
}

/// Adds the links to one surface: for each sample pair the quickest that lands, unless an earlier one is about as
/// quick.
void LinkBuilder::addLinksToSurface(std::span<Candidate> candidates, BakeRegion& region) {
    const TakeOffSpan& takeOffSpan = region.takeOffSpan;
    const std::size_t firstLink = region.links.size();
    for (const StartGoalSamplePair samplePair :
         makeSamplePairs(takeOffSpan, surfaceMap_[candidates.front().surfaceHit->surface])) {
        rankCandidates(candidates, samplePair);
        int tries = 0;
        for (Candidate& candidate : candidates) {
            if (candidate.lastFailedLanding == candidate.landing) continue;
            const NavLink proposal = proposeLink(candidate, takeOffSpan);
            const bool neighbours =
                (takeOffSpan.floorContinuesAtEnd[0] && proposal.takeOffPoint.x == takeOffSpan.xs.min &&
                 proposal.landing.x < takeOffSpan.xs.min) ||
                (takeOffSpan.floorContinuesAtEnd[1] && proposal.takeOffPoint.x == takeOffSpan.xs.max &&
                 proposal.landing.x > takeOffSpan.xs.max);
            const auto rivals = std::span{region.links}.subspan(firstLink);
            const auto asQuick = [&](const NavLink& rival) {
                return travelSecondsViaLink(rival, samplePair) <
                       travelSecondsViaLink(proposal, samplePair) + minSecondsSaved;
            };
            if (neighbours || std::ranges::any_of(rivals, asQuick) || ++tries > maxValidationAttempts) break;
            if (auto link = validator_.validateWithOptionalRunUp(proposal)) {
                if (skippedSurfaces_) return region.links.push_back(*link);
                validator_.widenTakeOffWindow(*link);
                obstacleCache_.addDependencyArea(Box::fromCorners(surfaceMap_[link->from].at(link->takeOffWindow.min),
                                                                  surfaceMap_[link->from].at(link->takeOffWindow.max)));
                region.links.push_back(*link);
                break;
            }
            candidate.lastFailedLanding = candidate.landing;
        }
    }
}

} // namespace ledgehound
