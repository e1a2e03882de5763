#include <ledgehound/physics/outlines.hpp>
#include <ledgehound/physics/seams.hpp>

#include <clipper.hpp>

#include <span>

namespace ledgehound {
namespace {

namespace clip = ClipperLib;

/// A line that collides is given this much thickness, all of it below, so that its top stays where it was drawn.
constexpr double lineThickness = 1.0 / 32;

Vec2 corner(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

/// Visits each unbroken row of one tile, as the box that it covers.
template <class Visit> void forEachRun(const TerrainDef& def, Tile tile, Visit visit) {
    for (int y = 0; y < def.height; ++y)
        for (int x = 0; x < def.width; ++x) {
            if (def.at(x, y) != tile) continue;
            const int first = x;
            while (def.at(x + 1, y) == tile) ++x;
            visit(Box{corner(first, y), corner(x + 1, y + 1)});
        }
}

/// Visits the tiles of one material as anticlockwise polygons that do not overlap.
template <class Visit> void forEachTilePolygon(const TerrainDef& def, Material material, Visit visit) {
    if (material == Material::Hazard)
        forEachRun(def, Tile::Spikes, [&](const Box& run) { visit(Box{run.min, run.max - Vec2{0, 0.5}}.corners()); });
    if (material != Material::Solid) return;
    forEachRun(def, Tile::Solid, [&](const Box& run) { visit(run.corners()); });
    for (const Tile slope : {Tile::SlopeUp, Tile::SlopeDown})
        forEachRun(def, slope, [&](const Box& run) {
            for (Vec2 foot = run.min; foot.x < run.max.x; foot.x += 1)
                visit(std::array{foot, foot + Vec2{1, 0}, foot + Vec2{slope == Tile::SlopeUp ? 1.0 : 0.0, 1}});
        });
}

clip::Path pathOf(std::span<const Vec2> points) {
    clip::Path path;
    for (const Vec2 point : points)
        path.emplace_back(std::llround(point.x * latticeSteps), std::llround(point.y * latticeSteps));
    return path;
}

std::vector<Vec2> pointsOf(const clip::Path& path) {
    std::vector<Vec2> points;
    for (const clip::IntPoint& point : path)
        points.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / latticeSteps);
    return points;
}

/// A shape's area as anticlockwise polygons; none if it is only a line.
clip::Paths areaOf(const Shape& shape) {
    clip::Paths area;
    if (shape.closed) clip::SimplifyPolygon(pathOf(shape.points), area, clip::pftNonZero);
    return area;
}

clip::Paths thickened(const Shape& line) {
    clip::Paths area;
    if (line.points.size() < 2) return area;
    const Box nib{{-lineThickness / 2, -lineThickness}, {lineThickness / 2, 0}};
    clip::MinkowskiSum(pathOf(nib.corners()), pathOf(line.points), area, line.closed);
    return area;
}

void addOutline(Welder& welder, const TerrainDef& def, Material material) {
    clip::Clipper clipper;
    bool anyShape = false;
    for (const Shape& shape : def.shapes) {
        if (shape.material != material) continue;
        const clip::Paths area = areaOf(shape);
        anyShape |= clipper.AddPaths(area.empty() ? thickened(shape) : area, clip::ptSubject, true);
    }
    if (material == Material::Forbidden)
        for (const Box& area : def.forbidden)
            anyShape |= clipper.AddPath(pathOf(Box::spanning(area.min, area.max).corners()), clip::ptSubject, true);
    // Tiles alone never overlap, so welding is all that they need.
    forEachTilePolygon(def, material, [&](std::span<const Vec2> polygon) {
        if (anyShape)
            clipper.AddPath(pathOf(polygon), clip::ptSubject, true);
        else
            welder.addSides(polygon);
    });
    clip::Paths merged;
    if (anyShape) clipper.Execute(clip::ctUnion, merged, clip::pftNonZero);
    for (const clip::Path& path : merged) welder.addSides(pointsOf(path));
}

void addOneWayTops(Welder& welder, const TerrainDef& def) {
    forEachRun(def, Tile::OneWay, [&](const Box& run) { welder.add(run.max, {run.min.x, run.max.y}); });
    for (const Shape& shape : def.shapes) {
        if (shape.material != Material::OneWay) continue;
        const clip::Paths area = areaOf(shape);
        for (const clip::Path& path : area) {
            const std::vector<Vec2> polygon = pointsOf(path);
            for (std::size_t index = 0; index < polygon.size(); ++index)
                if (const Vec2 to = polygon[(index + 1) % polygon.size()]; to.x < polygon[index].x)
                    welder.add(polygon[index], to);
        }
        for (std::size_t index = 1; area.empty() && index < shape.points.size(); ++index) {
            const auto [left, right] = std::ranges::minmax(shape.points[index - 1], shape.points[index], {}, &Vec2::x);
            if (left.x < right.x) welder.add(right, left);
        }
    }
}

/// A ladder for each column of ladder tiles, and for each stack of shapes, which count by their bounds.
std::vector<Box> laddersOf(const TerrainDef& def) {
    std::vector<Box> rungs;
    forEachRun(def, Tile::Ladder, [&](const Box& run) {
        for (Vec2 foot = run.min; foot.x < run.max.x; foot.x += 1) rungs.push_back({foot, foot + Vec2{1, 1}});
    });
    for (const Shape& shape : def.shapes) {
        if (shape.material != Material::Ladder || shape.points.empty()) continue;
        Box bounds{shape.points.front(), shape.points.front()};
        for (const Vec2 point : shape.points) bounds = bounds.including(point);
        constexpr double narrowest = 0.5;
        rungs.push_back(bounds.grown({std::max(0.0, narrowest - bounds.size().x) / 2, 0}));
    }
    std::ranges::stable_sort(rungs, {}, [](const Box& rung) { return std::tie(rung.min.x, rung.max.x, rung.min.y); });
    std::vector<Box> ladders;
    for (const Box& rung : rungs) {
        if (!ladders.empty() && ladders.back().xs() == rung.xs() && rung.min.y <= ladders.back().max.y + touching)
            ladders.back() = ladders.back().including(rung);
        else
            ladders.push_back(rung);
    }
    for (Box& ladder : ladders) {
        const std::vector<Vec2> snapped = pointsOf(pathOf(std::array{ladder.min, ladder.max}));
        ladder = {snapped[0], snapped[1]};
    }
    return ladders;
}

} // namespace

Outlines::Outlines(TerrainDef definition) : def(std::move(definition)), ladders(laddersOf(def)) {
    Welder welder;
    for (const Material material : {Material::Solid, Material::Door, Material::Hazard, Material::Forbidden}) {
        addOutline(welder, def, material);
        welder.weldInto(edges, material);
    }
    for (const Box& ladder : ladders) welder.addSides(ladder.corners());
    welder.weldInto(edges, Material::Ladder);

    addOneWayTops(welder, def);
    for (const Box& ladder : ladders) welder.add(ladder.max, {ladder.min.x, ladder.max.y});
    welder.weldInto(edges, Material::OneWay);
}

} // namespace ledgehound
