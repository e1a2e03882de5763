#pragma once

#include <ledgehound/host/host_units.hpp>

/// A host's tiles, shapes and doors as a room.
namespace ledgehound::host {

/// An empty room of the terrain's size.
RoomDef makeBlankRoom(const lh_terrain& terrain);

RoomDef withHostTerrain(RoomDef room, const lh_terrain& terrain, const HostUnits& units);

struct TileBlock {
    std::int32_t column = 0;
    std::int32_t row = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
    const std::uint8_t* tiles = nullptr;
};

RoomDef withHostTiles(RoomDef room, const TileBlock& block, const HostUnits& units);

} // namespace ledgehound::host
