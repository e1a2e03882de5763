#include <ledgehound/host/host_error.hpp>
#include <ledgehound/host/host_terrain.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/room_file.hpp>

namespace ledgehound::host {
namespace {

static_assert(static_cast<int>(Tile::SlopeUp) == LH_TILE_SLOPE_UP_RIGHT &&
              static_cast<int>(Tile::SlopeDown) == LH_TILE_SLOPE_UP_LEFT);

void copyTiles(TerrainDef& terrain, const TileBlock& block, const HostUnits& units) {
    const std::uint8_t* tile = block.tiles;
    for (int row = block.row; row < block.row + block.height; ++row)
        for (int column = block.column; column < block.column + block.width; ++column, ++tile) {
            if (*tile > LH_TILE_SLOPE_UP_LEFT)
                fail(LH_ERROR_ARGUMENT, "the tile in column {}, row {} is {}, which is no lh_tile", column, row, *tile);
            terrain.set(column, units.isYDown() ? terrain.height - 1 - row : row, static_cast<Tile>(*tile));
        }
}

TerrainShape readShape(const lh_shape& given, const HostUnits& units) {
    using enum TerrainMaterial;
    constexpr std::array materials{Solid, OneWay, Ladder, Hazard, Forbidden};
    const std::int32_t material = requireInRange(given.material, 0, LH_MATERIAL_FORBIDDEN, "a shape's material");
    TerrainShape shape{materials[static_cast<std::size_t>(material)], {}, given.is_polygon != 0};
    for (const lh_vec2 point : requireArray(given.points, given.point_count, limits::maxLevelShapes, "points"))
        shape.points.push_back(units.readPoint(point, "a shape's point"));
    if (shape.points.size() < (shape.closed ? 3U : 2U))
        fail(LH_ERROR_ARGUMENT, "a polygon needs three points, and a chain of segments two");
    return shape;
}

DoorDef readDoor(const lh_door& given, const HostUnits& units) {
    const Box box = units.readBox(given.box, "a door's box");
    const std::string name{textOf(given.name)};
    if (name != toValidUtf8(name)) fail(LH_ERROR_ARGUMENT, "a door's name is not UTF-8");
    return {name, {box.centre().x, box.min.y}, box.size(), given.is_open != 0};
}

/// By the rules for a room's file, so that a replay of it can be opened.
RoomDef requireValidRoom(RoomDef room) {
    RoomDef checked{.terrain = room.terrain, .doors = room.doors};
    for (DoorDef& door : checked.doors) door.opensAfterDeathsOf.clear();
    Diagnostics diagnostics;
    checkRoom(checked, {}, {}, diagnostics);
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity == Severity::Error) fail(LH_ERROR_ARGUMENT, "{}", diagnostic.cause);
    return room;
}

} // namespace

RoomDef makeBlankRoom(const lh_terrain& terrain) {
    constexpr auto maxSide = static_cast<std::int32_t>(limits::maxGridSideCells);
    const std::int64_t tiles = std::int64_t{requireInRange(terrain.width, 1, maxSide, "the terrain's width")} *
                               requireInRange(terrain.height, 1, maxSide, "the terrain's height");
    requireInRange(tiles, 1, limits::maxRoomCells, "the number of tiles");
    return {.name = "Host", .terrain = TerrainDef::blank(terrain.width, terrain.height)};
}

RoomDef withHostTerrain(RoomDef room, const lh_terrain& terrain, const HostUnits& units) {
    if (terrain.width != room.terrain.width || terrain.height != room.terrain.height)
        fail(LH_ERROR_ARGUMENT, "the terrain must stay {} by {} tiles", room.terrain.width, room.terrain.height);
    std::ranges::fill(room.terrain.tiles, Tile::Empty);
    if (terrain.tiles) copyTiles(room.terrain, {0, 0, terrain.width, terrain.height, terrain.tiles}, units);
    room.terrain.shapes.clear();
    for (const lh_shape& shape : requireArray(terrain.shapes, terrain.shape_count, limits::maxLevelShapes, "shapes"))
        room.terrain.shapes.push_back(readShape(shape, units));
    room.doors.clear();
    for (const lh_door& door : requireArray(terrain.doors, terrain.door_count, maxDoors, "doors"))
        room.doors.push_back(readDoor(door, units));
    return requireValidRoom(std::move(room));
}

RoomDef withHostTiles(RoomDef room, const TileBlock& block, const HostUnits& units) {
    requireInRange(block.column, 0, room.terrain.width - 1, "column");
    requireInRange(block.row, 0, room.terrain.height - 1, "row");
    requireInRange(block.width, 1, room.terrain.width - block.column, "width");
    requireInRange(block.height, 1, room.terrain.height - block.row, "height");
    requirePointer(block.tiles, "tiles");
    copyTiles(room.terrain, block, units);
    return requireValidRoom(std::move(room));
}

} // namespace ledgehound::host
