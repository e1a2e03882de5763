#include <ledgehound/nav/surveyor.hpp>

namespace ledgehound {
namespace {

/// How far a jump rises above the ledge that it is for, and stays under a ceiling.
constexpr double ledgeClearance = 0.3;
constexpr double headClearance = 0.015;
constexpr double lowestHop = 0.6;
/// How far inside a ledge a landing is aimed.
constexpr double landingInset = 0.15;
/// In seconds: what a landing on the very brink counts for, and the least that a second link must save.
constexpr double brinkPenalty = 0.3;
constexpr double worthwhile = 0.25;
constexpr double anchorSpacing = 4;
constexpr int mostTries = 8;

} // namespace

Surveyor::Surveyor(const Terrain& terrain, const SurfaceMap& map, const Profile& profile)
    : terrain_(terrain), map_(map), profile_(profile), airspace_(terrain, map, profile),
      prover_(terrain, map, profile) {}

Region Surveyor::survey(const Stretch& stretch) {
    airspace_.centreOn({stretch.xs.min, stretch.y});
    const std::vector<Liftoff> launches = launchesFrom(stretch);
    if (waves_.size() < launches.size()) waves_.resize(launches.size());
    candidates_.clear();
    // The highest jump goes first, as it mostly covers the others. A fall is the quickest way down, and always counts.
    std::optional<Range> plumbed;
    for (std::size_t index = launches.size(); index-- > 0;) {
        if (launches[index].kind != LinkKind::Jump) plumbed.reset();
        waves_[index].spread(launches[index], airspace_, plumbed);
        for (const Sighting& sighting : waves_[index].sightings()) candidates_.push_back({&waves_[index], &sighting});
    }

    Region region{stretch};
    region.meetsDeck = stretch.kind == SurfaceKind::Deck;
    const auto target = [](const Candidate& candidate) { return candidate.sighting->surface; };
    std::ranges::stable_sort(candidates_, {}, target);
    for (auto first = candidates_.begin(); first != candidates_.end();) {
        const auto end = std::ranges::upper_bound(first, candidates_.end(), target(*first), {}, target);
        region.meetsDeck |= map_[target(*first)].kind == SurfaceKind::Deck;
        linkTo({first, end}, region);
        first = end;
    }

    // Run-ups, windows and room to stop all reach a little beyond the waves.
    const double braking = profile_.brakingDistance();
    const Box seen = airspace_.seen().grown({1.5 * profile_.size.x + landingInset + braking + 1, 0.01});
    region.seen = seen.including(seen.max + Vec2{0, profile_.size.y});
    return region;
}

/// A higher jump goes farther, unless a ceiling stops it. So the heights worth trying are those that just clear a
/// ledge, those that just miss a ceiling, and the full jump.
std::vector<double> Surveyor::jumpHeights(const Stretch& stretch) {
    const double full = profile_.jumpHeight;
    if (full <= 0) return {};
    const double reach = 2 * profile_.speed * launchSpeed(full, profile_.gait.gravity) / profile_.gait.gravity;
    const Box feet{{stretch.xs.min - reach, stretch.y}, {stretch.xs.max + reach, stretch.y + full}};
    airspace_.include(feet);
    const Box area = feet.including(feet.max + Vec2{0, profile_.size.y}).grown({profile_.size.x / 2, 0});
    edges_.clear();
    terrain_.gather(area, edges_);

    std::vector<double> heights{lowestHop, full / 2};
    for (const Edge& edge : edges_) {
        if (edge.material == Material::Ladder || !area.overlaps(edge.bounds)) continue;
        if (edge.normal.y > 0) heights.push_back(edge.bounds.max.y - stretch.y + ledgeClearance);
        if (edge.normal.y < 0) heights.push_back(edge.bounds.min.y - stretch.y - profile_.size.y - headClearance);
    }
    std::ranges::sort(heights);
    std::vector<double> distinct;
    for (const double height : heights)
        if (height > (distinct.empty() ? 0.02 : distinct.back() * 1.03 + 0.1) && height < full - 0.05)
            distinct.push_back(height);
    distinct.push_back(full);
    return distinct;
}

std::vector<Liftoff> Surveyor::launchesFrom(const Stretch& stretch) {
    std::vector<Liftoff> launches;
    const auto add = [&](LinkKind kind, Range xs, double speed) {
        launches.push_back({kind, xs, stretch.y, speed, stretch.surface});
    };
    if (stretch.ledge[0]) add(LinkKind::Fall, {stretch.xs.min - 2 * brinkWidth, stretch.xs.min - brinkWidth}, 0);
    if (stretch.ledge[1]) add(LinkKind::Fall, {stretch.xs.max + brinkWidth, stretch.xs.max + 2 * brinkWidth}, 0);
    const Range xs = Range{stretch.xs.min + (stretch.ledge[0] ? brinkWidth : 0),
                           stretch.xs.max - (stretch.ledge[1] ? brinkWidth : 0)};
    if (xs.empty()) return launches;
    // Where the ground is solid, a wave that would go down through it ends at once.
    add(stretch.kind == SurfaceKind::Ladder ? LinkKind::Fall : LinkKind::Drop, xs, 0);
    for (const double height : jumpHeights(stretch))
        add(LinkKind::Jump, xs, launchSpeed(height, profile_.gait.gravity));
    return launches;
}

std::vector<Surveyor::Anchor> Surveyor::anchorsFor(const Stretch& stretch, const Surface& target) const {
    std::vector<double> xs{stretch.xs.min};
    for (double x = std::ceil((stretch.xs.min + 1) / anchorSpacing) * anchorSpacing; x < stretch.xs.max - 1;
         x += anchorSpacing)
        xs.push_back(x);
    if (stretch.xs.size() > 0) xs.push_back(stretch.xs.max);
    // A ladder is caught in order to go up it.
    constexpr double upward = 1e4;
    std::vector<Anchor> anchors;
    anchors.reserve(xs.size());
    for (const double x : xs) anchors.push_back({x, target.kind == SurfaceKind::Ladder ? upward : x});
    return anchors;
}

/// Picks each candidate's landing nearest to the anchor, and puts the quickest first.
void Surveyor::rank(std::span<Candidate> candidates, Anchor anchor) const {
    const Surface& target = map_[candidates.front().sighting->surface];
    const Range square = target.footing(profile_).inset(landingInset);
    for (Candidate& candidate : candidates) {
        const Sighting& sighting = *candidate.sighting;
        candidate.seconds = secondsIn(sighting.tick + 1);
        if (target.kind == SurfaceKind::Ladder) {
            candidate.landing = target.at(sighting.y);
        } else {
            candidate.landing = target.at(sighting.xs.clamp(square.clamp(anchor.to)));
            const double brink = std::abs(square.clamp(candidate.landing.x) - candidate.landing.x);
            candidate.seconds += brink * (brinkPenalty / landingInset + paceOn(target.kind, profile_));
        }
        candidate.seconds += std::abs(target.along(candidate.landing) - anchor.to) * paceOn(target.kind, profile_);
    }
    std::ranges::stable_sort(candidates, {}, [](const Candidate& one) {
        return std::tuple{one.seconds, one.wave, one.sighting->tick, one.landing.x};
    });
}

Link Surveyor::propose(const Candidate& candidate, const Stretch& stretch) const {
    const Liftoff& launch = candidate.wave->launch();
    const Course course = candidate.wave->courseTo(*candidate.sighting, candidate.landing.x);
    Link link;
    link.kind = launch.kind;
    link.start = link.takeOff = {stretch.xs.clamp(course.takeOff), stretch.y};
    link.window = {map_[stretch.surface].along(link.start), map_[stretch.surface].along(link.start)};
    link.launch = launch.speed;
    link.steering = course.steering;
    link.landing = candidate.landing;
    link.ticks = candidate.sighting->tick + 1;
    link.from = stretch.surface;
    link.to = candidate.sighting->surface;
    return link;
}

double Surveyor::secondsVia(const Link& link, Anchor anchor) const {
    const Surface& target = map_[link.to];
    const double walk =
        map_[link.from].kind == SurfaceKind::Ladder ? 0 : std::abs(link.window.clamp(anchor.from) - anchor.from);
    return walk * paceOn(SurfaceKind::Floor, profile_) + secondsIn(link.ticks) +
           std::abs(target.along(link.landing) - anchor.to) * paceOn(target.kind, profile_);
}

/// Adds the links to one surface: for each anchor the quickest that lands, unless an earlier one is about as quick.
void Surveyor::linkTo(std::span<Candidate> candidates, Region& region) {
    const Stretch& stretch = region.stretch;
    const std::size_t firstLink = region.links.size();
    for (const Anchor anchor : anchorsFor(stretch, map_[candidates.front().sighting->surface])) {
        rank(candidates, anchor);
        int tries = 0;
        for (Candidate& candidate : candidates) {
            if (candidate.failedAt == candidate.landing) continue;
            const Link proposal = propose(candidate, stretch);
            const bool neighbours =
                (stretch.continues[0] && proposal.takeOff.x == stretch.xs.min && proposal.landing.x < stretch.xs.min) ||
                (stretch.continues[1] && proposal.takeOff.x == stretch.xs.max && proposal.landing.x > stretch.xs.max);
            const auto rivals = std::span{region.links}.subspan(firstLink);
            const auto asQuick = [&](const Link& rival) {
                return secondsVia(rival, anchor) < secondsVia(proposal, anchor) + worthwhile;
            };
            if (neighbours || std::ranges::any_of(rivals, asQuick) || ++tries > mostTries) break;
            if (auto link = prover_.proveAnyStart(proposal)) {
                prover_.widen(*link);
                airspace_.include(
                    Box::spanning(map_[link->from].at(link->window.min), map_[link->from].at(link->window.max)));
                region.links.push_back(*link);
                break;
            }
            candidate.failedAt = candidate.landing;
        }
    }
}

} // namespace ledgehound
