#pragma once

#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/save_edits.hpp>

#include <algorithm>

namespace ledgehound::editing {

/// With links followed.
inline bool liesInData(const std::filesystem::path& file, const DataOptions& options) {
    return std::ranges::any_of(options.allFolders(), [&](const auto& folder) { return liesWithin(file, folder); });
}

/// False, and reported, for a file of the data's that a link takes out of all its folders.
inline bool staysInData(const std::filesystem::path& file, const DataOptions& options, Diagnostics& diagnostics) {
    const std::vector<std::filesystem::path> folders = options.allFolders();
    const auto home = std::ranges::find_if(folders, [&](const std::filesystem::path& folder) {
        const std::filesystem::path within = file.lexically_relative(folder);
        return !within.empty() && *within.begin() != "..";
    });
    return home == folders.end() || liesInData(file, options) || mayWriteWithin(file, *home, diagnostics);
}

/// A built-in file is changed only in a checkout, and only if no --data folder is there to take the change.
inline bool mayChange(const std::filesystem::path& file, const DataOptions& options) {
    const auto folder = editFolder(options);
    return !isBuiltIn(file) || (folder && isBuiltIn(*folder));
}

/// A path within the edit folder. Nothing, and reported, if there is no such folder.
inline std::optional<std::filesystem::path> inEditFolder(const std::filesystem::path& name, const DataOptions& options,
                                                         Diagnostics& diagnostics) {
    if (const auto folder = editFolder(options); folder && mayChange(*folder / name, options)) return *folder / name;
    diagnostics.error({(builtInData() / name).string()},
                      "the built-in data is not changed from here; give --data a folder of your own to save into");
    return std::nullopt;
}

} // namespace ledgehound::editing
