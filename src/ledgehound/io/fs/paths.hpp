#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <optional>

namespace ledgehound {

/// Where the program's files are if it is not installed. Call before any other thread starts.
void setSourceTree(const char* folder);

/// The program's own data/ and assets/: beside it when it is installed, and else in the source tree. With neither, the
/// data is the library's embedded copy. LEDGEHOUND_DATA in the environment names another folder in place of data/.
std::filesystem::path builtInDataFolder();
std::filesystem::path builtInDocsFolder();
/// A data folder with the classic enemies.
std::filesystem::path builtInPatternsFolder();
std::filesystem::path builtInAssetsFolder();
/// The path itself, unless it names something in the program's own data/, examples/ or docs/ and the current folder
/// has no folder of that name. So the manual's commands work anywhere.
std::filesystem::path resolveBundledPath(const std::filesystem::path& path);
/// Whether they are an installation's, which is never written to.
bool isProgramInstalled();

/// Where the user's settings are kept. Nothing if there is no home.
std::optional<std::filesystem::path> userConfigFolder();
/// The same for saves, and for what the program keeps for itself.
std::optional<std::filesystem::path> userDataFolder();
std::optional<std::filesystem::path> userStateFolder();

/// What a folder holds, by name, without the hidden and backup files that editors leave. Nothing if it is missing.
std::vector<std::filesystem::path> listFolder(const std::filesystem::path& folder, Diagnostics& diagnostics);

/// One spelling for each file, with links followed. It need not exist.
std::filesystem::path canonicalPath(const std::filesystem::path& path);
/// Whether it is still in the folder once links are followed. Neither need exist.
bool isInsideFolder(const std::filesystem::path& file, const std::filesystem::path& folder);
/// Whether it is the built-in data's folder, or lies in it.
bool isBuiltInDataPath(const std::filesystem::path& path);

/// Unlike std::filesystem's, these return false instead of throwing when a path cannot be examined.
bool isFolder(const std::filesystem::path& path);
bool pathExists(const std::filesystem::path& path);

/// In lower case, with its dot: ".toml".
std::string lowercaseExtension(const std::filesystem::path& file);

} // namespace ledgehound
