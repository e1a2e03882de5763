#include <ledgehound/nav/crawl_tracks.hpp>

namespace ledgehound {
namespace {

/// The part of a line, which runs to the right, that is in a cell.
std::optional<Track> clipped(Vec2 from, Vec2 to, const AirCell& cell) {
    const Range xs = cell.xs.within({from.x, to.x});
    if (xs.size() < samePlace) return std::nullopt;
    const auto at = [&](double x) { return lerp(from, to, (x - from.x) / (to.x - from.x)); };
    const Vec2 left = at(xs.min);
    const Vec2 right = at(xs.max);
    Range kept{0, 1};
    const auto keepPositive = [&](double first, double last) {
        if (first < 0 && last < 0) kept = {1, 0};
        if (first < 0 && last >= 0) kept.min = std::max(kept.min, first / (first - last));
        if (first >= 0 && last < 0) kept.max = std::min(kept.max, first / (first - last));
    };
    keepPositive(left.y - cell.heightsAt(xs.min).min, right.y - cell.heightsAt(xs.max).min);
    keepPositive(cell.heightsAt(xs.min).max - left.y, cell.heightsAt(xs.max).max - right.y);
    if (kept.size() <= 0) return std::nullopt;
    return Track{lerp(left, right, kept.min), lerp(left, right, kept.max), true};
}

void addOneWays(std::vector<Track>& tracks, const FreeSpace& space, const Terrain& terrain, Vec2 size) {
    std::vector<Box> bounds(space.cells.size());
    std::ranges::transform(space.cells, bounds.begin(), &AirCell::bounds);
    const GridIndex grid{bounds, terrain.size()};
    // A hair short, so that the end of a track still carries the body.
    const Vec2 half = size / 2 - Vec2{10 * touching, 0};
    const Vec2 toFeet{0, -size.y / 2};
    for (const Edge& edge : terrain.edges()) {
        if (edge.material != Material::OneWay) continue;
        const auto top = pathOver(edge, half);
        for (const std::size_t piece : {0U, 1U}) {
            const Vec2 from = top[piece] + toFeet;
            const Vec2 to = top[piece + 1] + toFeet;
            grid.forEachIn(Box::spanning(from, to), [&](std::size_t cell) {
                if (const auto track = clipped(from, to, space.cells[cell])) tracks.push_back(*track);
            });
        }
    }
}

} // namespace

std::vector<Track> tracksOf(const Terrain& terrain, Vec2 size) {
    const FreeSpace space = freeSpaceOf(terrain, size);
    std::vector<Track> tracks;
    std::vector<Edge> nearby;
    const auto addIfHeld = [&](Vec2 from, Vec2 to) {
        const Track track{from, to};
        if (distance(track.from, track.to) < samePlace) return;
        const Box pressed = Box::standingAt(lerp(track.from, track.to, 0.5) - track.up() * (100 * touching), size);
        nearby.clear();
        terrain.gather(pressed, nearby);
        const auto holds = [&](const Edge& edge) {
            const bool roomSide = edge.normal.y == 0 && (edge.a.x == 0 || edge.a.x == terrain.size().x);
            return walls.has(edge.material) && !roomSide && overlaps(pressed, edge);
        };
        if (std::ranges::any_of(nearby, holds)) tracks.push_back(track);
    };
    for (const AirCell& cell : space.cells) forEachRim(cell, space.portals, addIfHeld);
    addOneWays(tracks, space, terrain, size);
    return tracks;
}

} // namespace ledgehound
