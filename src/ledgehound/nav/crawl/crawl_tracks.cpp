#include <ledgehound/nav/crawl/crawl_tracks.hpp>

namespace ledgehound {
namespace {

/// The part of a line, which runs to the right, that is in a cell.
std::optional<CrawlSurfaceLine> clipTrackToCell(Vec2 from, Vec2 to, const AirCell& cell) {
    const Range xs = cell.xs.intersection({from.x, to.x});
    if (xs.size() < samePointEpsilon) return std::nullopt;
    const auto at = [&](double x) { return lerp(from, to, (x - from.x) / (to.x - from.x)); };
    const Vec2 left = at(xs.min);
    const Vec2 right = at(xs.max);
    Range kept{0, 1};
    const auto keepPositive = [&](double first, double last) {
        if (first < 0 && last < 0) kept = {1, 0};
        if (first < 0 && last >= 0) kept.min = std::max(kept.min, first / (first - last));
        if (first >= 0 && last < 0) kept.max = std::min(kept.max, first / (first - last));
    };
    keepPositive(left.y - cell.yRangeAtX(xs.min).min, right.y - cell.yRangeAtX(xs.max).min);
    keepPositive(cell.yRangeAtX(xs.min).max - left.y, cell.yRangeAtX(xs.max).max - right.y);
    if (kept.size() <= 0) return std::nullopt;
    return CrawlSurfaceLine{lerp(left, right, kept.min), lerp(left, right, kept.max), true};
}

void addOneWayTracks(std::vector<CrawlSurfaceLine>& tracks, const AirFreeSpace& space, const Terrain& terrain,
                     Vec2 size) {
    std::vector<Box> bounds(space.cells.size());
    std::ranges::transform(space.cells, bounds.begin(), &AirCell::bounds);
    const GridIndex grid{bounds, terrain.size()};
    // Slightly short, so that the end of a track still carries the body.
    const Vec2 half = size / 2 - Vec2{10 * contactEpsilon, 0};
    const Vec2 toFeet{0, -size.y / 2};
    for (const Edge& edge : terrain.edges()) {
        if (edge.material != TerrainMaterial::OneWay) continue;
        const auto top = boxPathOverEdge(edge, half);
        for (const std::size_t piece : {0U, 1U}) {
            const Vec2 from = top[piece] + toFeet;
            const Vec2 to = top[piece + 1] + toFeet;
            grid.forEachIn(Box::fromCorners(from, to), [&](std::size_t cell) {
                if (const auto track = clipTrackToCell(from, to, space.cells[cell])) tracks.push_back(*track);
            });
        }
    }
}

} // namespace

std::vector<CrawlSurfaceLine> findCrawlSurfaceLines(const Terrain& terrain, Vec2 size) {
    const AirFreeSpace space = computeFreeSpace(terrain, size);
    std::vector<CrawlSurfaceLine> tracks;
    std::vector<Edge> nearby;
    const auto addIfHeld = [&](Vec2 from, Vec2 to) {
        const CrawlSurfaceLine track{from, to};
        if (distance(track.from, track.to) < samePointEpsilon) return;
        const Box pressed =
            Box::fromFeet(lerp(track.from, track.to, 0.5) - track.surfaceNormal() * (100 * contactEpsilon), size);
        nearby.clear();
        terrain.appendEdgesInArea(pressed, nearby);
        const auto holds = [&](const Edge& edge) {
            const bool roomSide = edge.normal.y == 0 && (edge.a.x == 0 || edge.a.x == terrain.size().x);
            return wallMaterials.has(edge.material) && !roomSide && overlaps(pressed, edge);
        };
        if (std::ranges::any_of(nearby, holds)) tracks.push_back(track);
    };
    for (const AirCell& cell : space.cells) forEachBoundaryEdge(cell, space.portals, addIfHeld);
    addOneWayTracks(tracks, space, terrain, size);
    return tracks;
}

} // namespace ledgehound
