#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/physics/terrain.hpp>

namespace ledgehound {

/// What a map of the room shows, from back to front. A moving platform is at each of its stops.
std::vector<TerrainShape> buildRoomMapShapes(const RoomDef& room, const Terrain& terrain);

} // namespace ledgehound
