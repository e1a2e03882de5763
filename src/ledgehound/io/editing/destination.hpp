#pragma once

#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/save_edits.hpp>

namespace ledgehound::editing {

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
