#pragma once

#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <algorithm>

namespace ledgehound::editing {

/// With links followed.
inline bool isInDataFolders(const std::filesystem::path& file, const DataOptions& options) {
    return std::ranges::any_of(options.allDataFolders(),
                               [&](const auto& folder) { return isInsideFolder(file, folder); });
}

/// Reports an error and returns false for a file of the data's that a link takes out of all its folders.
inline bool checkStaysInDataFolders(const std::filesystem::path& file, const DataOptions& options,
                                    Diagnostics& diagnostics) {
    const std::vector<std::filesystem::path> folders = options.allDataFolders();
    const auto home = std::ranges::find_if(folders, [&](const std::filesystem::path& folder) {
        const std::filesystem::path within = file.lexically_relative(folder);
        return !within.empty() && *within.begin() != "..";
    });
    return home == folders.end() || isInDataFolders(file, options) || checkStaysInFolder(file, *home, diagnostics);
}

/// A built-in file is changed only in a checkout, and only if no --data folder is there to take the change.
inline bool canModifyFile(const std::filesystem::path& file, const DataOptions& options) {
    const auto folder = editOutputFolder(options);
    return !isBuiltInDataPath(file) || (folder && isBuiltInDataPath(*folder));
}

/// A path within the edit folder. Reports an error and returns nothing if there is no such folder.
inline std::optional<std::filesystem::path> pathInEditFolder(const std::filesystem::path& name,
                                                             const DataOptions& options, Diagnostics& diagnostics) {
    if (const auto folder = editOutputFolder(options); folder && canModifyFile(*folder / name, options))
        return *folder / name;
    diagnostics.error({(builtInDataFolder() / name).string()},
                      "the built-in data is not changed from here; give --data a folder of your own to save into");
    return std::nullopt;
}

} // namespace ledgehound::editing
