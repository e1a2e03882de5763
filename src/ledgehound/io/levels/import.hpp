#pragma once

#include <ledgehound/io/room_file.hpp>

namespace ledgehound {

/// Whether its extension is one of Tiled's maps or LDtk's projects.
bool hasLevelExtension(const std::filesystem::path& file);

/// A Tiled map or one level of an LDtk project, as a room.
std::optional<RoomDef> importLevel(const std::filesystem::path& file, const RoomOptions& options,
                                   Diagnostics& diagnostics);

} // namespace ledgehound
