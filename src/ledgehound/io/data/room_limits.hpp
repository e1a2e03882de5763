#pragma once

#include <ledgehound/defs/room/room.hpp>

#include <optional>
#include <string>

namespace ledgehound {

/// Why this terrain would take too long to bake, if it would. Its points must be in range.
std::optional<std::string> findTerrainLimitError(const TerrainDef& terrain);

/// Roughly the memory that a copy of it takes.
std::size_t estimateRoomBytes(const RoomDef& room);

} // namespace ledgehound
