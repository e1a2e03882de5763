#include <ledgehound/core/hash.hpp>
#include <ledgehound/nav/crawl/crawl_mesh.hpp>
#include <ledgehound/nav/crawl/crawl_tracks.hpp>

namespace ledgehound {
namespace {

/// The greatest spacing of drops along one surface, and the least height of a drop.
constexpr double dropSpacing = 1;
constexpr double minDropHeight = 0.1;

std::vector<WaypointSegment> findCrawlDrops(std::span<const CrawlSurfaceLine> tracks, const Terrain& terrain,
                                            const AgentParams& profile) {
    std::vector<WaypointSegment> drops;
    CollisionQuery collision{terrain, 2};
    for (const CrawlSurfaceLine& track : tracks) {
        if (!track.oneWay && track.to.x >= track.from.x) continue;
        const int count = static_cast<int>(std::ceil(std::abs(track.to.x - track.from.x) / dropSpacing));
        for (int index = 0; index < count; ++index)
            if (const auto drop = simulateDrop(lerp(track.from, track.to, (index + 0.5) / count), profile, collision))
                drops.push_back(*drop);
    }
    return drops;
}

/// Points that differ only by rounding have one key.
std::pair<double, double> quantizePoint(Vec2 point) {
    constexpr double grain = 10 * samePointEpsilon;
    return {std::round(point.x / grain), std::round(point.y / grain)};
}

/// The ends of all tracks and drops, in the order of their keys.
std::vector<CrawlNode> buildCrawlNodes(std::span<const CrawlSurfaceLine> tracks,
                                       std::span<const WaypointSegment> drops) {
    std::vector<std::pair<std::pair<double, double>, Vec2>> points;
    const auto addEnds = [&](const auto& line) {
        for (const Vec2 point : {line.from, line.to}) points.emplace_back(quantizePoint(point), point);
    };
    std::ranges::for_each(tracks, addEnds);
    std::ranges::for_each(drops, addEnds);
    std::ranges::stable_sort(points, {}, [](const auto& point) { return point.first; });
    std::vector<CrawlNode> nodes;
    for (const auto& [key, point] : points)
        if (nodes.empty() || quantizePoint(nodes.back().at) != key) nodes.push_back({point, {}});
    return nodes;
}

/// Cuts each track at every node that lies on it.
std::vector<CrawlEdge> buildCrawlEdges(std::span<const CrawlSurfaceLine> tracks, std::span<const CrawlNode> nodes,
                                       Vec2 roomSize) {
    std::vector<Box> places;
    for (const CrawlNode& node : nodes) places.push_back({node.at, node.at});
    const GridIndex grid{places, roomSize};
    std::vector<CrawlEdge> edges;
    std::vector<std::pair<double, std::size_t>> stops;
    for (const CrawlSurfaceLine& track : tracks) {
        stops.clear();
        grid.forEachIn(Box::fromCorners(track.from, track.to).expanded(contactEpsilon), [&](std::size_t index) {
            const Vec2 at = nodes[index].at;
            if (distance(nearestOnSegment(track.from, track.to, at), at) < contactEpsilon)
                stops.emplace_back(dot(at - track.from, track.to - track.from), index);
        });
        std::ranges::sort(stops);
        for (std::size_t index = 1; index < stops.size(); ++index)
            edges.push_back({stops[index - 1].second, stops[index].second, track.surfaceNormal(), track.oneWay});
    }
    return edges;
}

} // namespace

CrawlMesh::CrawlMesh(std::shared_ptr<const Terrain> terrain, const AgentParams& profile)
    : terrain_(std::move(terrain)), profile_(profile) {
    const std::vector<CrawlSurfaceLine> tracks = findCrawlSurfaceLines(*terrain_, profile.size);
    const std::vector<WaypointSegment> drops = findCrawlDrops(tracks, *terrain_, profile);
    nodes_ = buildCrawlNodes(tracks, drops);
    edges_ = buildCrawlEdges(tracks, nodes_, terrain_->size());

    std::vector<Box> bounds;
    for (const CrawlEdge& piece : edges_) {
        const auto [from, to] = endpoints(piece);
        const CrawlEdgeId id = CrawlEdgeId::at(bounds.size());
        nodes_[piece.from].connections.push_back({piece.to, id, secondsToCrawlDistance(distance(from, to))});
        nodes_[piece.to].connections.push_back({piece.from, id, secondsToCrawlDistance(distance(from, to))});
        bounds.push_back(Box::fromCorners(from, to));
    }
    edgeGrid_ = {bounds, terrain_->size()};

    const auto nodeAt = [&](Vec2 point) {
        const auto key = [](const CrawlNode& node) { return quantizePoint(node.at); };
        return static_cast<std::size_t>(std::ranges::lower_bound(nodes_, quantizePoint(point), {}, key) -
                                        nodes_.begin());
    };
    for (const WaypointSegment& drop : drops)
        nodes_[nodeAt(drop.from)].connections.push_back({nodeAt(drop.to), {}, drop.seconds});
    for (const CrawlNode& node : nodes_) hash_ = hashCombine(hash_, node.at.x, node.at.y);
}

std::optional<CrawlPoint> CrawlMesh::nearest(Vec2 feet, double radius) const {
    const Vec2 lift{0, profile_.size.y / 2};
    std::optional<CrawlPoint> found;
    edgeGrid_.forEachIn(Box{feet, feet}.expanded(radius), [&](std::size_t index) {
        const auto [from, to] = endpoints(edges_[index]);
        const Vec2 point = nearestOnSegment(from, to, feet);
        const double gap = distance(point, feet);
        if (gap >= radius ||
            (gap > airAndCrawlHazardMargin && terrain_->raycast(feet + lift, point + lift, wallMaterials)))
            return;
        radius = gap;
        found = CrawlPoint{CrawlEdgeId::at(index), point};
    });
    return found;
}

template <class Accept> Vec2 CrawlMesh::walkOutline(CrawlPoint from, double tiles, Accept accept) const {
    const auto ahead = tiles > 0 ? &CrawlEdge::to : &CrawlEdge::from;
    double left = std::abs(tiles);
    Vec2 at = from.at;
    const CrawlEdge* piece = &edge(from.edge);
    for (std::size_t taken = 0; piece != nullptr && accept(*piece) && taken < edges_.size(); ++taken) {
        const CrawlNode& node = nodes_[piece->*ahead];
        if (left <= distance(at, node.at)) return at + normalized(node.at - at) * left;
        left -= distance(at, node.at);
        at = node.at;
        // At a fork it goes as straight on as it can.
        const Vec2 up = piece->surfaceNormal;
        piece = nullptr;
        for (const CrawlConnection& connection : node.connections)
            if (connection.edge.valid())
                if (const CrawlEdge& next = edge(connection.edge);
                    next.*ahead == connection.to &&
                    (piece == nullptr || dot(next.surfaceNormal, up) > dot(piece->surfaceNormal, up)))
                    piece = &next;
    }
    return at;
}

Vec2 CrawlMesh::pointAlongOutline(CrawlPoint from, double tiles) const {
    return walkOutline(from, tiles, [](const CrawlEdge&) { return true; });
}

Range CrawlMesh::reachableXRange(CrawlPoint from, double limit) const {
    const auto flat = [](const CrawlEdge& piece) { return std::abs(piece.surfaceNormal.x) < samePointEpsilon; };
    return Box::fromCorners(walkOutline(from, -limit, flat), walkOutline(from, limit, flat)).xs();
}

std::optional<WaypointSegment> simulateDrop(Vec2 feet, const AgentParams& profile, CollisionQuery& collision) {
    constexpr Tick longestFall = 20 * ticksPerSecond;
    Body body{.position = feet, .size = profile.size};
    Tick ticks = 0;
    for (MoveIntent intent = releaseGripIntent; !body.grounded(); intent = {}) {
        move(body, intent, profile.motorParams, collision);
        const bool tooDeep = profile.maxDrop > 0 && feet.y - body.position.y > profile.maxDrop + contactEpsilon;
        if (++ticks > longestFall || tooDeep || hasFallenIntoPit(body.box()) || body.position.x != feet.x ||
            collision.overlapsEdgeOf(body.box(), avoidedMaterials))
            return std::nullopt;
    }
    if (feet.y - body.position.y < minDropHeight) return std::nullopt;
    return WaypointSegment{WaypointSegmentKind::Drop, feet, body.position, secondsIn(ticks)};
}

} // namespace ledgehound
