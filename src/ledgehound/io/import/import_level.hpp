#pragma once

#include <ledgehound/io/room_file.hpp>

namespace ledgehound {

/// Whether its extension is one of Tiled's maps or LDtk's projects.
bool hasLevelExtension(const std::filesystem::path& file);

/// A Tiled map or one level of an LDtk project, as a room.
std::optional<RoomDef> importLevel(const std::filesystem::path& file, const RoomOptions& options,
                                   Diagnostics& diagnostics);

/// As `loadEachRoom`.
std::size_t importEachLevel(const std::filesystem::path& file, const RoomOptions& options, Diagnostics& diagnostics,
                            const std::function<void(RoomDef)>& take);

/// Warns of each option that was given. Call it for a room that is not a Tiled map or an LDtk project.
void warnAboutUnusedImportOptions(const LevelImportOptions& options, Diagnostics& diagnostics);

} // namespace ledgehound
