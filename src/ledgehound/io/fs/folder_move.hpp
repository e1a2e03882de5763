#pragma once

#include <filesystem>
#include <optional>

namespace ledgehound {

/// A folder that has been moved, renamed or copied since a file in it stored full paths.
struct FolderMove {
    std::filesystem::path from;
    std::filesystem::path to;

    /// Where a file is now: at the same place relative to the folder if it went along, and else where it was.
    /// One that is in neither place went along if it lay in the folder.
    std::filesystem::path remapPath(const std::filesystem::path& file) const;
};

/// The move that would put a file that is gone in `folder` or its parent, where one with the same last parts is.
std::optional<FolderMove> inferFolderMove(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace ledgehound
