#pragma once

#include <ledgehound/defs/room.hpp>

#include <optional>
#include <string>

namespace ledgehound {

/// Why this terrain would take too long to bake, if it would. Its points must be in range.
std::optional<std::string> excessOf(const TerrainDef& terrain);

/// Roughly the memory that a copy of it takes.
std::size_t bytesOf(const RoomDef& room);

} // namespace ledgehound
