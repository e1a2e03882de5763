#pragma once

#include <filesystem>
#include <optional>

namespace ledgehound {

/// A folder that has been moved, renamed or copied since a file in it stored full paths.
struct FolderMove {
    std::filesystem::path from;
    std::filesystem::path to;

    /// Where a file is now: at the same relative path if it moved with the folder, and otherwise where it was.
    /// A file that is in neither place counts as moved if it was inside the folder.
    std::filesystem::path remapPath(const std::filesystem::path& file) const;
};

/// Guesses the move of a missing file from one with the same last path parts in `folder` or its parent.
std::optional<FolderMove> inferFolderMove(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace ledgehound
