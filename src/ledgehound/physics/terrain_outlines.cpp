#include <ledgehound/physics/edge_welder.hpp>
#include <ledgehound/physics/polygon_union.hpp>
#include <ledgehound/physics/terrain_outlines.hpp>

#include <span>

namespace ledgehound {
namespace {

/// A line that collides is given this much thickness, all of it below, so that its top stays where it was drawn.
constexpr double lineThickness = 1.0 / 32;

Vec2 tileCorner(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

/// Visits each unbroken row of one tile, as the box that it covers.
template <class Visit> void forEachTileRun(const TerrainDef& def, Tile tile, Visit visit) {
    for (int y = 0; y < def.height; ++y)
        for (int x = 0; x < def.width; ++x) {
            if (def.at(x, y) != tile) continue;
            const int first = x;
            while (def.at(x + 1, y) == tile) ++x;
            visit(Box{tileCorner(first, y), tileCorner(x + 1, y + 1)});
        }
}

/// Visits the tiles of one material as anticlockwise polygons that do not overlap.
template <class Visit> void forEachTilePolygon(const TerrainDef& def, TerrainMaterial material, Visit visit) {
    if (material == TerrainMaterial::Hazard)
        forEachTileRun(def, Tile::Spikes, [&](const Box& run) {
            visit(Box{run.min, run.max - Vec2{0, 0.5}}.corners());
        });
    if (material != TerrainMaterial::Solid) return;
    forEachTileRun(def, Tile::Solid, [&](const Box& run) { visit(run.corners()); });
    for (const Tile slope : {Tile::SlopeUp, Tile::SlopeDown})
        forEachTileRun(def, slope, [&](const Box& run) {
            for (Vec2 foot = run.min; foot.x < run.max.x; foot.x += 1)
                visit(std::array{foot, foot + Vec2{1, 0}, foot + Vec2{slope == Tile::SlopeUp ? 1.0 : 0.0, 1}});
        });
}

/// A shape's area as anticlockwise polygons; none if it is only a line.
std::vector<Polygon> shapeToPolygons(const TerrainShape& shape, PolygonUnion& merger) {
    return shape.closed ? merger.merge({shape.points}) : std::vector<Polygon>{};
}

std::vector<Polygon> thickenShapeLine(const TerrainShape& shape) {
    Polygon line = shape.points;
    if (shape.closed && line.size() > 1) line.push_back(line.front());
    return PolygonUnion::lineToThickPolygons(line, {{-lineThickness / 2, -lineThickness}, {lineThickness / 2, 0}});
}

std::vector<Edge> weldPolygons(std::span<const Polygon> polygons, const PolygonUnion& merger,
                               TerrainMaterial material) {
    EdgeWelder welder;
    for (const Polygon& polygon : polygons) welder.addPolygonEdges(polygon);
    std::vector<Edge> edges;
    welder.weldInto(edges, material);
    merger.rejoinCutEdges(edges);
    return edges;
}

std::vector<Edge> buildMaterialOutline(const TerrainDef& def, TerrainMaterial material) {
    PolygonUnion merger;
    std::vector<Polygon> polygons;
    const auto add = [&](std::span<const Vec2> polygon) { polygons.emplace_back(polygon.begin(), polygon.end()); };
    for (const TerrainShape& shape : def.shapes) {
        if (shape.material != material) continue;
        const std::vector<Polygon> area = shapeToPolygons(shape, merger);
        std::ranges::for_each(area.empty() ? thickenShapeLine(shape) : area, add);
    }
    if (material == TerrainMaterial::Forbidden)
        for (const Box& area : def.forbidden) add(Box::fromCorners(area.min, area.max).corners());
    // Tiles alone never overlap, so welding is all that they need.
    const bool anyShape = !polygons.empty();
    forEachTilePolygon(def, material, add);
    if (anyShape) polygons = merger.merge(std::move(polygons));
    return weldPolygons(polygons, merger, material);
}

void addOneWayTops(EdgeWelder& welder, const TerrainDef& def) {
    forEachTileRun(def, Tile::OneWay, [&](const Box& run) { welder.add(run.max, {run.min.x, run.max.y}); });
    for (const TerrainShape& shape : def.shapes) {
        if (shape.material != TerrainMaterial::OneWay) continue;
        PolygonUnion merger;
        const std::vector<Polygon> area = shapeToPolygons(shape, merger);
        for (const Edge& edge : weldPolygons(area, merger, TerrainMaterial::OneWay))
            if (edge.b.x < edge.a.x) welder.add(edge.a, edge.b);
        for (std::size_t index = 1; area.empty() && index < shape.points.size(); ++index) {
            const auto [left, right] = std::ranges::minmax(shape.points[index - 1], shape.points[index], {}, &Vec2::x);
            if (left.x < right.x) welder.add(right, left);
        }
    }
}

/// A ladder for each column of ladder tiles, and for each stack of shapes, which count by their bounds.
std::vector<Box> buildLadders(const TerrainDef& def) {
    std::vector<Box> rungs;
    forEachTileRun(def, Tile::Ladder, [&](const Box& run) {
        for (Vec2 foot = run.min; foot.x < run.max.x; foot.x += 1) rungs.push_back({foot, foot + Vec2{1, 1}});
    });
    for (const TerrainShape& shape : def.shapes) {
        if (shape.material != TerrainMaterial::Ladder || shape.points.empty()) continue;
        Box bounds{shape.points.front(), shape.points.front()};
        for (const Vec2 point : shape.points) bounds = bounds.expandedToInclude(point);
        constexpr double narrowest = 0.5;
        rungs.push_back(bounds.expanded({std::max(0.0, narrowest - bounds.size().x) / 2, 0}));
    }
    std::ranges::stable_sort(rungs, {}, [](const Box& rung) { return std::tie(rung.min.x, rung.max.x, rung.min.y); });
    std::vector<Box> ladders;
    for (const Box& rung : rungs) {
        if (!ladders.empty() && ladders.back().xs() == rung.xs() && rung.min.y <= ladders.back().max.y + contactEpsilon)
            ladders.back() = ladders.back().expandedToInclude(rung);
        else
            ladders.push_back(rung);
    }
    for (Box& ladder : ladders) ladder = {snapToLattice(ladder.min), snapToLattice(ladder.max)};
    return ladders;
}

} // namespace

TerrainOutlines::TerrainOutlines(TerrainDef definition) : def(std::move(definition)), ladders(buildLadders(def)) {
    for (const TerrainMaterial material :
         {TerrainMaterial::Solid, TerrainMaterial::Door, TerrainMaterial::Hazard, TerrainMaterial::Forbidden})
        std::ranges::copy(buildMaterialOutline(def, material), std::back_inserter(edges));
    EdgeWelder welder;
    for (const Box& ladder : ladders) welder.addPolygonEdges(ladder.corners());
    welder.weldInto(edges, TerrainMaterial::Ladder);

    addOneWayTops(welder, def);
    for (const Box& ladder : ladders) welder.add(ladder.max, {ladder.min.x, ladder.max.y});
    welder.weldInto(edges, TerrainMaterial::OneWay);
}

} // namespace ledgehound
