#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/one_way_platform_paint.hpp>
#include <ledgehound/view/world/rock_paint.hpp>
#include <ledgehound/view/world/terrain_decorations.hpp>
#include <ledgehound/view/world/terrain_paint.hpp>
#include <ledgehound/view/world/terrain_props.hpp>

namespace ledgehound {
namespace {

/// Calls `visit` four times a tile along the part of `edge` that is within `margin` of the canvas, with that place's
/// own random numbers.
template <class Visit> void forEachPointOnEdge(const Canvas& canvas, const Edge& edge, Vec2 margin, Visit visit) {
    const Box near = canvas.area().expanded(margin);
    const bool level = edge.bounds.size().x >= edge.bounds.size().y / 2;
    const double Vec2::*const axis = level ? &Vec2::x : &Vec2::y;
    const Range span =
        Range{edge.bounds.min.*axis, edge.bounds.max.*axis}.intersection({near.min.*axis, near.max.*axis});
    for (auto step = std::llround(std::floor(span.min * 4)); static_cast<double>(step) < span.max * 4; ++step) {
        const double place = (static_cast<double>(step) + 0.5) / 4;
        const Vec2 at = lerp(edge.a, edge.b, (place - edge.a.*axis) / (edge.b.*axis - edge.a.*axis));
        if (!span.contains(place) || !near.contains(at)) continue;
        Random random = randomForPosition(at);
        visit(at, random);
    }
}

void paintFloorCover(Canvas& canvas, const Edge& floor, const BiomeStyle& look) {
    const Color shadow = darken(look.rockInteriorColor, 0.2);
    if (look.rockPattern == RockPattern::Masonry) {
        const auto slab = [&](double depth) {
            return Canvas::Points{floor.a, floor.b, floor.b - Vec2{0, depth}, floor.a - Vec2{0, depth}};
        };
        canvas.fillPolygon(slab(0.34), withOpacity(shadow, 0.7));
        canvas.fillPolygon(slab(0.26), darken(look.floorCoverColor, 0.3));
        canvas.fillPolygon(slab(0.19), look.floorCoverColor);
        forEachPointOnEdge(canvas, floor, {0.3, 0.5}, [&](Vec2 at, Random& random) {
            if (random.chance(0.22))
                canvas.strokePolyline({at, at - Vec2{0.02, 0.26}}, 0.03, darken(look.floorCoverColor, 0.6));
        });
        return;
    }
    for (const auto& [depth, color] :
         {std::pair{1.3, shadow}, {1.0, darken(look.floorCoverColor, 0.35)}, {0.6, look.floorCoverColor}})
        forEachPointOnEdge(canvas, floor, {0.3, 0.7}, [&, depth = depth, color = color](Vec2 at, Random& random) {
            const double hang = 0.22 + 0.24 * std::pow(random.nextDouble(), 3);
            canvas.fillEllipse(at, {0.21, hang * depth + 0.03}, color);
        });
}

void paintRock(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look) {
    const auto fillet = [](const TerrainGeometry::Corner& corner, double overlap) {
        Canvas::Points points = corner.curve;
        points.push_back(corner.point + normalized(corner.point - lerp(points.front(), points.back(), 0.5)) * overlap);
        return points;
    };
    for (const auto& corner : geometry.corners)
        if (!corner.convex) canvas.fillPolygon(fillet(corner, 0.1), look.rockInteriorColor);
    canvas.fillPolygons(geometry.rockPolygons, look.rockInteriorColor);
    for (const Canvas::Points& line : geometry.unclosedWallPolylines)
        canvas.strokePolyline(line, 0.16, look.rockInteriorColor);
    if (geometry.surfaceEdges.empty() && geometry.rockPolygons.empty()) return;

    canvas.setAlphaLock(true);
    paintRockTexture(canvas, geometry, look);
    const Color side = lerpColor(look.rockSurfaceColor, look.floorHighlightColor, 0.22);
    for (const Edge& face : geometry.surfaceEdges) {
        if (TerrainGeometry::isCeiling(face))
            for (const double width : {0.9, 0.45})
                canvas.strokePolyline({face.a, face.b}, width, withOpacity(look.rockInteriorColor, 0.35));
        // The light is up and to the right in every biome.
        canvas.strokePolyline({face.a, face.b}, 0.09, face.normal.x > 0.5 ? side : look.rockSurfaceColor);
    }
    for (const auto& corner : geometry.corners) canvas.strokePolyline(corner.curve, 0.09, look.rockSurfaceColor);
    for (const Edge& face : geometry.surfaceEdges)
        if (TerrainGeometry::isFloor(face)) paintFloorCover(canvas, face, look);
    for (const Edge& face : geometry.surfaceEdges)
        if (TerrainGeometry::isFloor(face)) canvas.strokePolyline({face.a, face.b}, 0.12, look.floorHighlightColor);
    for (const auto& corner : geometry.corners)
        if (corner.touchesFloor && corner.convex) canvas.strokePolyline(corner.curve, 0.12, look.floorHighlightColor);
    canvas.setAlphaLock(false);
    for (const auto& corner : geometry.corners)
        if (corner.convex) canvas.erasePolygon(fillet(corner, 0.04));
}

void paintEdgeDecorations(Canvas& canvas, const Edge& face, const Terrain& terrain, const BiomeStyle& look) {
    const bool floor = TerrainGeometry::isFloor(face);
    if (!floor && !TerrainGeometry::isCeiling(face)) {
        // A biome with vines on its ceilings also has them on its walls.
        if (std::ranges::count(look.ceilingDecorationChances, Decoration::Vine, &DecorationChance::decoration) == 0)
            return;
        forEachPointOnEdge(canvas, face, {0.5, terrainPaintMargin}, [&](Vec2 at, Random& random) {
            if (random.chance(0.14) && at.y - face.bounds.min.y > 1)
                canvas.withTransform(at - face.normal * 0.06, 0,
                                     [&] { paintDecoration(canvas, Decoration::Vine, look, random); });
        });
        return;
    }
    const auto choices =
        floor ? std::span<const DecorationChance>(look.floorDecorationChances) : look.ceilingDecorationChances;
    forEachPointOnEdge(canvas, face, {1, terrainPaintMargin}, [&](Vec2 at, Random& random) {
        double roll = random.nextDouble();
        const auto chosen =
            std::ranges::find_if(choices, [&](DecorationChance one) { return (roll -= one.probability) < 0; });
        if (chosen == choices.end() || std::min(distance(at, face.a), distance(at, face.b)) < 0.2) return;
        const Box room = Box::fromCentre(at + Vec2{0, floor ? 0.35 : -1}, {0.1, floor ? 0.3 : 1.6});
        if (terrain.overlaps(room, {TerrainMaterial::Solid, TerrainMaterial::Hazard, TerrainMaterial::Ladder})) return;
        const bool upturned = !floor && chosen->decoration == Decoration::Crystal;
        canvas.withTransform(at, 0, {random.chance(0.5) ? 1.0 : -1.0, upturned ? -1.0 : 1.0},
                             [&] { paintDecoration(canvas, chosen->decoration, look, random); });
    });
}

void paintPits(Canvas& canvas, const TerrainGeometry& geometry) {
    for (const Box& pit : geometry.pitAreas)
        canvas.fillGradientPolygon(boxToPolygon({geometry.area.clamp(pit.min), geometry.area.clamp(pit.max)}), {0, 0.2},
                                   palette::nearBlack, {0, pit.max.y}, withOpacity(palette::nearBlack, 0));
}

/// All the terrain that is not rock.
void paintTerrainProps(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look) {
    for (const Box& ladder : geometry.ladders) paintLadder(canvas, ladder, look);
    for (const auto& platform : geometry.oneWayPlatforms) paintOneWayPlatform(canvas, platform, look);
    for (const Vec2 cell : geometry.spikeCells) paintSpikes(canvas, cell);
    for (const Canvas::Points& hazard : geometry.hazardPolygons) paintHazard(canvas, hazard);
}

} // namespace

void paintTerrain(Canvas& canvas, const TerrainGeometry& geometry, const Terrain& terrain, const BiomeStyle& look) {
    paintRock(canvas, geometry, look);
    canvas.drawBehindExisting([&] {
        for (const auto& platform : geometry.oneWayPlatforms) paintPlatformSupports(canvas, platform, look);
    });
    paintPits(canvas, geometry);
    for (const Edge& face : geometry.surfaceEdges) paintEdgeDecorations(canvas, face, terrain, look);
    paintTerrainProps(canvas, geometry, look);
}

void paintTerrainOverlay(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look, Vec2 room) {
    canvas.fillPolygons(geometry.rockPolygons, withOpacity(look.rockInteriorColor, 0.7));
    // Dark and light, so that it shows on any picture.
    for (const auto& [width, color] : {std::pair{0.14, look.rockInteriorColor}, {0.06, look.floorHighlightColor}})
        for (const Edge& face : geometry.surfaceEdges) canvas.strokePolyline({face.a, face.b}, width, color);
    paintTerrainProps(canvas, geometry, look);
    // TerrainGeometry treats everything beside the room as rock.
    constexpr double rim = 0.08;
    const Box area = canvas.area().expanded(1);
    if (area.min.x < rim) canvas.erasePolygon(boxToPolygon({area.min, {rim, area.max.y}}));
    if (area.max.x > room.x - rim) canvas.erasePolygon(boxToPolygon({{room.x - rim, area.min.y}, area.max}));
}

void paintTerrainLowDetail(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look, double pixel) {
    const Color stone = lerpColor(look.rockInteriorColor, look.rockSurfaceColor, 0.4);
    const double thickness = std::max(0.2, pixel);
    canvas.fillPolygons(geometry.rockPolygons, stone);
    for (const Canvas::Points& line : geometry.unclosedWallPolylines) canvas.strokePolyline(line, thickness, stone);
    for (const Box& ladder : geometry.ladders) canvas.fillBox(ladder.expanded({-0.2, 0}), look.plankColor);
    for (const Edge& face : geometry.surfaceEdges)
        if (TerrainGeometry::isFloor(face))
            canvas.strokePolyline({face.a, face.b}, thickness,
                                  lerpColor(look.floorCoverColor, look.floorHighlightColor, 0.5));
    for (const auto& platform : geometry.oneWayPlatforms)
        canvas.strokePolyline({platform.left, platform.right}, thickness, palette::woodLight);
    for (const Vec2 cell : geometry.spikeCells) canvas.fillBox({cell, cell + Vec2{1, 0.5}}, palette::danger);
    canvas.fillPolygons(geometry.hazardPolygons, palette::danger);
}

} // namespace ledgehound
