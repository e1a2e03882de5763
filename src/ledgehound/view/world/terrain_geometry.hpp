#pragma once

#include <ledgehound/physics/terrain.hpp>
#include <ledgehound/view/gfx/canvas.hpp>

namespace ledgehound {

/// The terrain to paint in one area of a room. The room's sides count as rock, its bottom row extends downward,
/// and a roof extends upward.
class TerrainGeometry {
public:
    /// How many of the lowest rows a pit darkens.
    static constexpr int maxPitShadingRows = 3;
    /// How far a platform's post or chain reaches at most, in tiles.
    static constexpr double maxSupportLength = 12;

    /// A place on a platform for a post or a chain, and how far that may reach.
    struct SupportPoint {
        Vec2 at;
        double spaceBelow = 0;
        double spaceAbove = 0;
    };
    struct OneWayPlatform {
        Vec2 left;
        Vec2 right;
        bool hasWallAtLeft = false;
        bool hasWallAtRight = false;
        /// Only those above or below the area.
        std::vector<SupportPoint> supportPoints;
    };

    /// Where two faces meet, and the curve that rounds that off.
    struct Corner {
        Vec2 point;
        Canvas::Points curve;
        bool convex = false;
        bool touchesFloor = false;
    };

    /// `terrain` is what was built from `def`, and `around` lies on whole tiles.
    TerrainGeometry(const TerrainDef& def, const Terrain& terrain, const Box& around);

    static bool isFloor(const Edge& face) { return face.normal.y > 0.5; }
    static bool isCeiling(const Edge& face) { return face.normal.y < -0.5; }
    bool empty() const;
    /// How far the nearest face is.
    double distanceToSurface(Vec2 point) const;

    Box area;
    std::vector<Canvas::Points> rockPolygons;
    std::vector<Canvas::Points> unclosedWallPolylines;
    /// Where rock meets air. A door has none, as it would stay in the picture when it opens.
    std::vector<Edge> surfaceEdges;
    std::vector<Corner> corners;
    /// Includes those whose supports may reach into the area.
    std::vector<OneWayPlatform> oneWayPlatforms;
    std::vector<Box> ladders;
    std::vector<Vec2> spikeCells;
    std::vector<Canvas::Points> hazardPolygons;
    std::vector<Box> pitAreas;

private:
    Tile tileAt(int x, int y) const;
    bool isSurfaceEdge(const Edge& edge) const;
    /// The side of the room at `x`, wherever `column`, which is next to it, is open.
    void addRoomSideEdges(double x, int column);
    void addOneWayPlatform(const Edge& top, const Terrain& terrain);
    void addCorners();
    void addCell(int x, int y);
    void addShape(const TerrainShape& shape);
    void addPitAreas();

    const TerrainDef& def_;
    bool hasRoof_;
};

} // namespace ledgehound
