#pragma once

#include <filesystem>
#include <vector>

namespace ledgehound {

/// A room's file, then the tilesets, templates and levels that it keeps in other files, missing and broken ones too.
std::vector<std::filesystem::path> listRoomDependencies(const std::filesystem::path& file);

} // namespace ledgehound
