#pragma once

#include <ledgehound/io/data/project_paths.hpp>

#include <span>

/// Writes edits back into the files that they came from. A plan touches no file, and has been read back to check it.
namespace ledgehound {

struct PlannedFileChange {
    std::filesystem::path file;
    /// The bytes as they were read. Nothing for a new file.
    std::optional<std::string> before;
    std::string after;
};

/// `loaded` is what `options` gives now. Reports an error and returns nothing if it cannot be done.
/// An enemy follows the one that it extends wherever it was not edited itself, so load again after writing.
std::optional<std::vector<PlannedFileChange>> planSaveFileChanges(const Data& loaded, const Data& wanted,
                                                                  const DataOptions& options, Diagnostics& diagnostics);

/// The change names another file than the room's own if that cannot hold the room, or may not be written.
/// Actors may load in another order, as the grid's come first.
std::optional<PlannedFileChange> planSaveFileChanges(const RoomDef& loaded, const RoomDef& wanted,
                                                     const ProjectPaths& projectPaths, Diagnostics& diagnostics);

/// Atomically, each. If the bytes of any file are no longer `before`, it writes none.
bool writeFileChanges(std::span<const PlannedFileChange> changes, Diagnostics& diagnostics);

/// Where new files and overrides go. Nothing if the built-in data is installed and there is no --data folder.
std::optional<std::filesystem::path> editOutputFolder(const DataOptions& options);

} // namespace ledgehound
