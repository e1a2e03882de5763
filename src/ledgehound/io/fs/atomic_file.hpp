#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <filesystem>

namespace ledgehound {

/// Replaces a file so that, whenever the program or the machine stops, it holds all the old bytes or all the new.
/// It makes missing folders, follows a link and keeps the file's permissions. Reports an error and returns false if it
/// could not.
bool writeAtomically(const std::filesystem::path& file, std::string_view bytes, Diagnostics& diagnostics);

/// Why no file could be made in this folder, which need not exist yet. It leaves nothing behind.
std::error_code checkFolderWritable(const std::filesystem::path& folder);

/// As `isInsideFolder`, and reported if not. Ask before writing any file whose name the user did not give: a folder
/// from somebody else may hold a symbolic link of that name.
bool checkStaysInFolder(const std::filesystem::path& file, const std::filesystem::path& folder,
                        Diagnostics& diagnostics);

} // namespace ledgehound
