#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/enum_names.hpp>

#include <string>
#include <vector>

namespace ledgehound {

/// Only path-finding sees `Forbidden`.
enum class TerrainMaterial : std::uint8_t { Solid, OneWay, Door, Ladder, Hazard, Forbidden };
constexpr auto enumValueNames(TerrainMaterial) {
    return names("solid", "one_way", "door", "ladder", "hazard", "forbidden");
}
using TerrainMaterials = EnumSet<TerrainMaterial>;

/// What stops a body from every side.
inline constexpr TerrainMaterials wallMaterials{TerrainMaterial::Solid, TerrainMaterial::Door};
/// What a body can stand on.
inline constexpr TerrainMaterials floorMaterials = wallMaterials | TerrainMaterials{TerrainMaterial::OneWay};

/// Spikes fill their cell's lower half. `SlopeUp` rises to the right.
enum class Tile : std::uint8_t { Empty, Solid, OneWay, Ladder, Spikes, SlopeUp, SlopeDown };

/// Terrain that is off the grid: a polygon of either winding, or a line. Of a one-way polygon only the top counts.
struct TerrainShape {
    TerrainMaterial material = TerrainMaterial::Solid;
    std::vector<Vec2> points;
    bool closed = true;

    static TerrainShape box(TerrainMaterial material, const Box& area) {
        const auto corners = area.corners();
        return {material, {corners.begin(), corners.end()}};
    }
    bool operator==(const TerrainShape&) const = default;
};

/// A one-way platform that shuttles along its stops and back, waiting at each. A stop is the middle of its top.
struct PlatformDef {
    std::vector<Vec2> stops;
    double width = 3;
    double speed = 2;
    double wait = 1;

    bool operator==(const PlatformDef&) const = default;
};

/// A link that the room adds: an enemy that stands at `from` is at `to` when the time is up.
struct TeleportLinkDef {
    Vec2 from;
    Vec2 to;
    double seconds = 0.5;
    bool bothWays = false;

    bool operator==(const TeleportLinkDef&) const = default;
};

/// A room's ground as it is written: a grid, with any shapes laid over it.
struct TerrainDef {
    int width = 0;
    int height = 0;
    /// Row by row, the bottom row first.
    std::vector<Tile> tiles;
    std::vector<TerrainShape> shapes;
    std::vector<PlatformDef> platforms;
    std::vector<TeleportLinkDef> teleports;
    /// Where no route may go. The corners of each may be in any order.
    std::vector<Box> forbidden;

    static TerrainDef blank(int width, int height) {
        return {width, height, std::vector<Tile>(static_cast<std::size_t>(width) * static_cast<std::size_t>(height))};
    }
    bool operator==(const TerrainDef&) const = default;
    bool has(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
    /// Empty outside the grid.
    Tile at(int x, int y) const { return has(x, y) ? tiles[indexOf(x, y)] : Tile::Empty; }
    void set(int x, int y, Tile tile) { tiles[indexOf(x, y)] = tile; }

private:
    std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
    }
};

} // namespace ledgehound
