#include <ledgehound/nav/air/air_cells.hpp>
#include <ledgehound/view/world/terrain_geometry.hpp>

#include <utility>

namespace ledgehound {
namespace {

constexpr double terrainCornerRadius = 0.2;

bool isRock(Tile tile) { return tile != Tile::Empty && tile != Tile::OneWay && tile != Tile::Ladder; }

/// Whether the room has a roof, so that nothing can get above it.
bool hasSolidRoof(const TerrainDef& def) {
    for (int x = 0; x < def.width; ++x)
        if (def.at(x, def.height - 1) != Tile::Solid) return false;
    return def.height > 1;
}

/// How far the rock of a column reaches up from the bottom, up to `maxPitShadingRows`.
int rockHeightAt(const TerrainDef& def, int x) {
    if (x < 0 || x >= def.width) return TerrainGeometry::maxPitShadingRows;
    int height = 0;
    while (height < TerrainGeometry::maxPitShadingRows && isRock(def.at(x, height))) ++height;
    return height;
}

Vec2 edgeDirection(const Edge& edge) { return normalized(edge.b - edge.a); }

} // namespace

TerrainGeometry::TerrainGeometry(const TerrainDef& def, const Terrain& terrain, const Box& around)
    : area(around), def_(def), hasRoof_(hasSolidRoof(def)) {
    std::vector<Edge> edges;
    terrain.appendEdgesInArea(area, edges);
    std::ranges::copy_if(edges, std::back_inserter(surfaceEdges),
                         [&](const Edge& edge) { return isSurfaceEdge(edge); });
    edges.clear();
    terrain.appendEdgesInArea(area.expanded({0, maxSupportLength}), edges);
    std::erase_if(edges, [](const Edge& edge) { return edge.material != TerrainMaterial::OneWay; });
    addRoomSideEdges(0, 0);
    addRoomSideEdges(def.width, def.width - 1);
    // The order of painting must not depend on the patch, or overlapping strokes would show a seam.
    for (std::vector<Edge>* list : {&surfaceEdges, &edges})
        std::ranges::sort(*list, {}, [](const Edge& edge) { return std::tie(edge.a.x, edge.a.y, edge.b.x, edge.b.y); });
    for (const Edge& top : edges) addOneWayPlatform(top, terrain);
    addCorners();

    for (int y = static_cast<int>(std::floor(area.min.y)); y < area.max.y; ++y)
        for (int x = static_cast<int>(std::floor(area.min.x)); x < area.max.x; ++x) addCell(x, y);
    for (const TerrainShape& shape : def.shapes) addShape(shape);
    for (const Box& ladder : terrain.ladders())
        if (ladder.overlaps(area)) ladders.push_back(ladder);
    if (area.min.y < maxPitShadingRows) addPitAreas();
}

bool TerrainGeometry::empty() const {
    return surfaceEdges.empty() && oneWayPlatforms.empty() && rockPolygons.empty() && hazardPolygons.empty() &&
           spikeCells.empty() && ladders.empty() && pitAreas.empty();
}

double TerrainGeometry::distanceToSurface(Vec2 point) const {
    double depth = length(area.size());
    for (const Edge& face : surfaceEdges)
        depth = std::min(depth, distance(point, nearestOnSegment(face.a, face.b, point)));
    return depth;
}

Tile TerrainGeometry::tileAt(int x, int y) const {
    if (x < 0 || x >= def_.width || (hasRoof_ && y >= def_.height)) return Tile::Solid;
    if (y >= 0) return def_.at(x, y);
    return isRock(def_.at(x, 0)) ? Tile::Solid : Tile::Empty;
}

bool TerrainGeometry::isSurfaceEdge(const Edge& edge) const {
    const Box& bounds = edge.bounds;
    return edge.material == TerrainMaterial::Solid && bounds.max.y > contactEpsilon && bounds.max.x > contactEpsilon &&
           bounds.min.x < def_.width - contactEpsilon && !(hasRoof_ && bounds.min.y > def_.height - contactEpsilon);
}

void TerrainGeometry::addRoomSideEdges(double x, int column) {
    if (!area.xs().contains(x)) return;
    for (int y = static_cast<int>(std::floor(area.min.y)) - 1; y < area.max.y + 1; ++y) {
        const Vec2 low{x, static_cast<double>(y)};
        while (y < area.max.y + 1 && tileAt(column, y) != Tile::Solid) ++y;
        if (const Vec2 high{x, static_cast<double>(y)}; high != low)
            surfaceEdges.push_back(x == 0 ? Edge::between(low, high, TerrainMaterial::Solid)
                                          : Edge::between(high, low, TerrainMaterial::Solid));
    }
}

void TerrainGeometry::addOneWayPlatform(const Edge& top, const Terrain& terrain) {
    constexpr double supportSpacing = 4;
    constexpr double bracketReach = 3;
    const auto isWall = [&](Vec2 point) {
        return point.x < 0 || point.x > def_.width || terrain.contains(TerrainMaterial::Solid, point);
    };
    OneWayPlatform& platform = oneWayPlatforms.emplace_back(
        OneWayPlatform{top.b, top.a, isWall(top.b + Vec2{-0.1, -0.3}), isWall(top.a + Vec2{0.1, -0.3})});
    const auto spaceFrom = [&](Vec2 at, double direction) {
        const auto hit = terrain.raycast(at + Vec2{0, 0.05 * direction}, at + Vec2{0, maxSupportLength * direction},
                                         {TerrainMaterial::Solid, TerrainMaterial::OneWay});
        return hit ? std::abs(hit->point.y - at.y) : maxSupportLength;
    };
    const double width = distance(top.a, top.b);
    const Range span = Range{0, width}.inset(0.5);
    const int gaps = width < 2.5 ? 0 : static_cast<int>(std::ceil(span.size() / supportSpacing));
    for (int index = 0; index <= gaps; ++index) {
        const double along = gaps == 0 ? span.middle() : span.min + span.size() * index / gaps;
        const Vec2 at = lerp(platform.left, platform.right, along / width);
        const bool isOnBracket = (platform.hasWallAtLeft && along < bracketReach) ||
                                 (platform.hasWallAtRight && width - along < bracketReach);
        if (area.xs().contains(at.x) && !isOnBracket && !terrain.contains(TerrainMaterial::Ladder, at - Vec2{0, 0.3}))
            platform.supportPoints.push_back({at, spaceFrom(at, -1), spaceFrom(at, 1)});
    }
}

void TerrainGeometry::addCorners() {
    for (const Edge& in : surfaceEdges) {
        if (!area.contains(in.b)) continue;
        for (const Edge& out : surfaceEdges) {
            if (in.b != out.a) continue;
            const double radius = std::min({terrainCornerRadius, distance(in.a, in.b) / 2, distance(out.a, out.b) / 2});
            const Vec2 from = in.b - edgeDirection(in) * radius;
            const Vec2 to = in.b + edgeDirection(out) * radius;
            Corner corner{in.b, {}, cross(edgeDirection(in), edgeDirection(out)) > 0, isFloor(in) || isFloor(out)};
            for (const double fraction : {0.0, 0.2, 0.4, 0.6, 0.8, 1.0})
                corner.curve.push_back(lerp(lerp(from, in.b, fraction), lerp(in.b, to, fraction), fraction));
            corners.push_back(corner);
        }
    }
}

void TerrainGeometry::addCell(int x, int y) {
    const Vec2 at{static_cast<double>(x), static_cast<double>(y)};
    switch (tileAt(x, y)) {
    case Tile::Solid:
        // A run of cells is one polygon.
        if (at.x > area.min.x && tileAt(x - 1, y) == Tile::Solid)
            rockPolygons.back() = boxToPolygon({rockPolygons.back().front(), at + Vec2{1, 1}});
        else
            rockPolygons.push_back(boxToPolygon({at, at + Vec2{1, 1}}));
        break;
    case Tile::SlopeUp: rockPolygons.push_back({at, at + Vec2{1, 0}, at + Vec2{1, 1}}); break;
    case Tile::SlopeDown: rockPolygons.push_back({at, at + Vec2{1, 0}, at + Vec2{0, 1}}); break;
    case Tile::Spikes: spikeCells.push_back(at); break;
    default: break;
    }
}

void TerrainGeometry::addShape(const TerrainShape& shape) {
    if (shape.points.empty()) return;
    Box bounds{shape.points.front(), shape.points.front()};
    double winding = 0;
    Vec2 before = shape.points.back();
    for (const Vec2 point : shape.points) {
        bounds = bounds.expandedToInclude(point);
        winding += cross(std::exchange(before, point), point);
    }
    if (!bounds.expanded(contactEpsilon).overlaps(area)) return;

    // Overlapping polygons of opposite winding would cancel out.
    Canvas::Points points = shape.points;
    if (winding < 0) std::ranges::reverse(points);
    if (shape.closed) points.push_back(points.front());
    if (wallMaterials.has(shape.material)) (shape.closed ? rockPolygons : unclosedWallPolylines).push_back(points);
    if (shape.material == TerrainMaterial::Hazard) hazardPolygons.push_back(points);
}

void TerrainGeometry::addPitAreas() {
    for (int x = 0; x < def_.width; ++x) {
        const int first = x;
        while (x < def_.width && rockHeightAt(def_, x) == 0) ++x;
        // A room with no tiles along its bottom may have a floor of shapes, which the pit shadow must not cover.
        const int banks = x - first == def_.width ? 1 : std::min(rockHeightAt(def_, first - 1), rockHeightAt(def_, x));
        const Box pit{{first + 0.0, area.min.y}, {x + 0.0, banks + 0.0}};
        if (x > first && pit.overlaps(area)) pitAreas.push_back(pit);
    }
}

} // namespace ledgehound
