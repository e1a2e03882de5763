#include <ledgehound/core/hasher.hpp>
#include <ledgehound/nav/crawl_mesh.hpp>
#include <ledgehound/nav/crawl_tracks.hpp>

namespace ledgehound {
namespace {

/// The most that drops from one surface are apart, and the least that is worth one.
constexpr double dropSpacing = 1;
constexpr double shortestDrop = 0.1;

std::vector<VoyageStep> dropsFrom(std::span<const Track> tracks, const Terrain& terrain, const Profile& profile) {
    std::vector<VoyageStep> drops;
    Surroundings around{terrain, 2};
    for (const Track& track : tracks) {
        if (!track.oneWay && track.to.x >= track.from.x) continue;
        const int count = static_cast<int>(std::ceil(std::abs(track.to.x - track.from.x) / dropSpacing));
        for (int index = 0; index < count; ++index)
            if (const auto drop = proveDrop(lerp(track.from, track.to, (index + 0.5) / count), profile, around))
                drops.push_back(*drop);
    }
    return drops;
}

/// Points that differ only by rounding have one key.
std::pair<double, double> keyOf(Vec2 point) {
    constexpr double grain = 10 * samePlace;
    return {std::round(point.x / grain), std::round(point.y / grain)};
}

/// The ends of all tracks and drops, in the order of their keys.
std::vector<Junction> junctionsOf(std::span<const Track> tracks, std::span<const VoyageStep> drops) {
    std::vector<std::pair<std::pair<double, double>, Vec2>> points;
    const auto addEnds = [&](const auto& line) {
        for (const Vec2 point : {line.from, line.to}) points.emplace_back(keyOf(point), point);
    };
    std::ranges::for_each(tracks, addEnds);
    std::ranges::for_each(drops, addEnds);
    std::ranges::stable_sort(points, {}, [](const auto& point) { return point.first; });
    std::vector<Junction> junctions;
    for (const auto& [key, point] : points)
        if (junctions.empty() || keyOf(junctions.back().at) != key) junctions.push_back({point, {}});
    return junctions;
}

/// Cuts each track at every junction that lies on it.
std::vector<Strand> strandsOf(std::span<const Track> tracks, std::span<const Junction> junctions, Vec2 roomSize) {
    std::vector<Box> places;
    for (const Junction& junction : junctions) places.push_back({junction.at, junction.at});
    const GridIndex grid{places, roomSize};
    std::vector<Strand> strands;
    std::vector<std::pair<double, std::size_t>> stops;
    for (const Track& track : tracks) {
        stops.clear();
        grid.forEachIn(Box::spanning(track.from, track.to).grown(touching), [&](std::size_t index) {
            const Vec2 at = junctions[index].at;
            if (distance(nearestOnSegment(track.from, track.to, at), at) < touching)
                stops.emplace_back(dot(at - track.from, track.to - track.from), index);
        });
        std::ranges::sort(stops);
        for (std::size_t index = 1; index < stops.size(); ++index)
            strands.push_back({stops[index - 1].second, stops[index].second, track.up(), track.oneWay});
    }
    return strands;
}

} // namespace

CrawlMesh::CrawlMesh(std::shared_ptr<const Terrain> terrain, const Profile& profile)
    : terrain_(std::move(terrain)), profile_(profile) {
    const std::vector<Track> tracks = tracksOf(*terrain_, profile.size);
    const std::vector<VoyageStep> drops = dropsFrom(tracks, *terrain_, profile);
    junctions_ = junctionsOf(tracks, drops);
    strands_ = strandsOf(tracks, junctions_, terrain_->size());

    std::vector<Box> bounds;
    for (const Strand& piece : strands_) {
        const auto [from, to] = endsOf(piece);
        const StrandId id = StrandId::at(bounds.size());
        junctions_[piece.from].branches.push_back({piece.to, id, secondsOver(distance(from, to))});
        junctions_[piece.to].branches.push_back({piece.from, id, secondsOver(distance(from, to))});
        bounds.push_back(Box::spanning(from, to));
    }
    grid_ = {bounds, terrain_->size()};

    const auto junctionAt = [&](Vec2 point) {
        const auto key = [](const Junction& junction) { return keyOf(junction.at); };
        return static_cast<std::size_t>(std::ranges::lower_bound(junctions_, keyOf(point), {}, key) -
                                        junctions_.begin());
    };
    for (const VoyageStep& drop : drops)
        junctions_[junctionAt(drop.from)].branches.push_back({junctionAt(drop.to), {}, drop.seconds});
    for (const Junction& junction : junctions_) stamp_ = hashed(stamp_, junction.at.x, junction.at.y);
}

std::optional<CrawlSpot> CrawlMesh::nearest(Vec2 feet, double radius) const {
    const Vec2 lift{0, profile_.size.y / 2};
    std::optional<CrawlSpot> found;
    grid_.forEachIn(Box{feet, feet}.grown(radius), [&](std::size_t index) {
        const auto [from, to] = endsOf(strands_[index]);
        const Vec2 point = nearestOnSegment(from, to, feet);
        const double gap = distance(point, feet);
        if (gap >= radius || (gap > berth && terrain_->cast(feet + lift, point + lift, walls))) return;
        radius = gap;
        found = CrawlSpot{StrandId::at(index), point};
    });
    return found;
}

template <class Accept> Vec2 CrawlMesh::follow(CrawlSpot from, double tiles, Accept accept) const {
    const auto ahead = tiles > 0 ? &Strand::to : &Strand::from;
    double left = std::abs(tiles);
    Vec2 at = from.at;
    const Strand* piece = &strand(from.strand);
    for (std::size_t taken = 0; piece != nullptr && accept(*piece) && taken < strands_.size(); ++taken) {
        const Junction& junction = junctions_[piece->*ahead];
        if (left <= distance(at, junction.at)) return at + normalized(junction.at - at) * left;
        left -= distance(at, junction.at);
        at = junction.at;
        // At a fork it goes as straight on as it can.
        const Vec2 up = piece->up;
        piece = nullptr;
        for (const Branch& branch : junction.branches)
            if (branch.strand.valid())
                if (const Strand& next = strand(branch.strand);
                    next.*ahead == branch.to && (piece == nullptr || dot(next.up, up) > dot(piece->up, up)))
                    piece = &next;
    }
    return at;
}

Vec2 CrawlMesh::along(CrawlSpot from, double tiles) const {
    return follow(from, tiles, [](const Strand&) { return true; });
}

Range CrawlMesh::level(CrawlSpot from, double limit) const {
    const auto flat = [](const Strand& piece) { return std::abs(piece.up.x) < samePlace; };
    return Box::spanning(follow(from, -limit, flat), follow(from, limit, flat)).xs();
}

std::optional<VoyageStep> proveDrop(Vec2 feet, const Profile& profile, Surroundings& around) {
    constexpr Tick longestFall = 20 * ticksPerSecond;
    Body body{.position = feet, .size = profile.size};
    Tick ticks = 0;
    for (Intent intent = lettingGo; !body.grounded(); intent = {}) {
        move(body, intent, profile.gait, around);
        const bool tooDeep = profile.maxDrop > 0 && feet.y - body.position.y > profile.maxDrop + touching;
        if (++ticks > longestFall || tooDeep || inPit(body.box()) || body.position.x != feet.x ||
            around.crosses(body.box(), shunned))
            return std::nullopt;
    }
    if (feet.y - body.position.y < shortestDrop) return std::nullopt;
    return VoyageStep{Transit::Drop, feet, body.position, secondsIn(ticks)};
}

} // namespace ledgehound
