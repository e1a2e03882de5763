#include <ledgehound/physics/edge_welder.hpp>
#include <ledgehound/physics/polygon_union.hpp>

#include <clipper.hpp>

#include <map>

namespace ledgehound {
namespace {

namespace clip = ClipperLib;

constexpr std::size_t maxVerticesPerPart = 512;
constexpr std::size_t maxSegmentsPerStroke = 32;

using Axis = double Vec2::*;

clip::Path toClipperPath(std::span<const Vec2> points) {
    clip::Path path;
    for (const Vec2 point : points)
        path.emplace_back(std::llround(point.x * latticeStepsPerTile), std::llround(point.y * latticeStepsPerTile));
    return path;
}

void appendPaths(std::vector<Polygon>& polygons, const clip::Paths& paths) {
    for (const clip::Path& path : paths) {
        Polygon& polygon = polygons.emplace_back();
        for (const clip::IntPoint& point : path)
            polygon.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / latticeStepsPerTile);
    }
}

std::pair<double, double> toCoordinatePair(Vec2 point) { return {point.x, point.y}; }

/// Polygons cut in two by a level or an upright line.
struct PolygonSplit {
    std::array<std::vector<Polygon>, 2> sides;
    std::array<std::size_t, 2> corners{};
    /// Where slanting sides were cut.
    std::vector<Vec2> cutPoints;

    std::size_t largerVertexCount() const { return std::max(corners[0], corners[1]); }

    void add(const Polygon& polygon, Axis axis, double line) {
        std::array<Polygon, 2> parts;
        Vec2 from = polygon.back();
        for (const Vec2 to : polygon) {
            if ((from.*axis - line) * (to.*axis - line) < 0) {
                // From the same end whichever way it runs, so that a side which two polygons share is cut at one point.
                const auto [low, high] = std::ranges::minmax(from, to, {}, axis);
                const Vec2 point = snapToLattice(lerp(low, high, (line - low.*axis) / (high.*axis - low.*axis)));
                for (Polygon& part : parts) part.push_back(point);
                if (from.x != to.x && from.y != to.y) cutPoints.push_back(point);
            }
            if (to.*axis <= line) parts[0].push_back(to);
            if (to.*axis >= line) parts[1].push_back(to);
            from = to;
        }
        for (const std::size_t side : {0U, 1U}) {
            if (std::ranges::all_of(parts[side], [&](Vec2 point) { return point.*axis == line; })) continue;
            corners[side] += parts[side].size();
            sides[side].push_back(std::move(parts[side]));
        }
    }
};

/// Cuts at the tile line nearest to the middle corner.
PolygonSplit splitPolygons(std::span<const Polygon> polygons, Axis axis) {
    std::vector<double> places;
    for (const Polygon& polygon : polygons)
        for (const Vec2 point : polygon) places.push_back(point.*axis);
    const auto middle = places.begin() + std::ssize(places) / 2;
    std::ranges::nth_element(places, middle);
    PolygonSplit halves;
    for (const Polygon& polygon : polygons) halves.add(polygon, axis, std::round(*middle));
    return halves;
}

} // namespace

Vec2 snapToLattice(Vec2 point) {
    return Vec2{std::round(point.x * latticeStepsPerTile) + 0.0, std::round(point.y * latticeStepsPerTile) + 0.0} /
           latticeStepsPerTile;
}

std::vector<Polygon> PolygonUnion::merge(std::vector<Polygon> polygons) {
    std::erase_if(polygons, [](const Polygon& polygon) { return polygon.size() < 3; });
    for (Polygon& polygon : polygons) std::ranges::transform(polygon, polygon.begin(), snapToLattice);
    std::vector<Polygon> merged;
    mergeInto(merged, std::move(polygons));
    return merged;
}

void PolygonUnion::mergeInto(std::vector<Polygon>& merged, std::vector<Polygon> polygons) {
    std::size_t corners = 0;
    for (const Polygon& polygon : polygons) corners += polygon.size();
    if (corners > maxVerticesPerPart) {
        PolygonSplit halves = splitPolygons(polygons, &Vec2::x);
        if (PolygonSplit other = splitPolygons(polygons, &Vec2::y);
            other.largerVertexCount() < halves.largerVertexCount())
            halves = std::move(other);
        if (halves.largerVertexCount() < corners - corners / 8) {
            polygons = std::vector<Polygon>{};
            for (const Vec2 point : halves.cutPoints) cutPoints_.insert(toCoordinatePair(point));
            for (std::vector<Polygon>& side : halves.sides) mergeInto(merged, std::move(side));
            return;
        }
    }
    clip::Clipper clipper;
    for (const Polygon& polygon : polygons) clipper.AddPath(toClipperPath(polygon), clip::ptSubject, true);
    clip::Paths paths;
    clipper.Execute(clip::ctUnion, paths, clip::pftNonZero);
    appendPaths(merged, paths);
}

std::vector<Polygon> PolygonUnion::lineToThickPolygons(const Polygon& line, const Box& brush) {
    std::vector<Polygon> polygons;
    for (std::size_t first = 0; first + 1 < line.size(); first += maxSegmentsPerStroke) {
        const auto stroke = std::span{line}.subspan(first, std::min(maxSegmentsPerStroke + 1, line.size() - first));
        clip::Paths paths;
        clip::MinkowskiSum(toClipperPath(brush.corners()), toClipperPath(stroke), paths, false);
        appendPaths(polygons, paths);
    }
    return polygons;
}

void PolygonUnion::rejoinCutEdges(std::vector<Edge>& edges) const {
    if (cutPoints_.empty()) return;
    // Each cut is rounded to the lattice, and so bends its side a little.
    constexpr double bend = 4 / latticeStepsPerTile;
    std::multimap<std::pair<double, double>, std::size_t> leaving;
    for (std::size_t index = 0; index < edges.size(); ++index)
        if (const auto start = toCoordinatePair(edges[index].a); cutPoints_.contains(start))
            leaving.emplace(start, index);
    const auto absorbNext = [&](Edge& edge) {
        for (auto [next, end] = leaving.equal_range(toCoordinatePair(edge.b)); next != end; ++next) {
            Edge& onward = edges[next->second];
            const Edge whole = Edge::between(edge.a, onward.b, edge.material);
            if (dot(edge.normal, onward.normal) <= 0 || std::abs(dot(edge.b - whole.a, whole.normal)) > bend) continue;
            edge = whole;
            onward = {};
            leaving.erase(next);
            return true;
        }
        return false;
    };
    for (Edge& edge : edges)
        for (bool more = edge != Edge{}; more;) more = absorbNext(edge);
    std::erase(edges, Edge{});
}

} // namespace ledgehound
