#pragma once

#include <ledgehound/io/data/project_paths.hpp>
#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/file_watcher.hpp>
#include <ledgehound/sim/content.hpp>

namespace ledgehound {

/// One room file and its edited version. A room is saved, reverted and resolved as a whole.
class RoomDocument {
public:
    RoomDocument(ProjectPaths paths, const RoomDef& loaded);

    /// Whether `paths` refers to this room, even if the room has since been saved to another file.
    bool isSameRoomFile(const ProjectPaths& paths) const;
    bool wasSavedToAnotherFile() const { return paths_.roomFile != originalFile_; }

    std::vector<std::filesystem::path> pollChangedFiles() { return fileWatcher_.poll(); }
    /// Reloads the file, unless it has errors, does not fit the data in `content`, or conflicts with unsaved edits.
    void reloadFromDisk(const Content& content);
    void setEditedRoom(RoomDef room);
    /// Makes `now` an edit of `was`, which the file may no longer hold.
    void restore(RoomDef was, RoomDef now);
    void resolveKeepingMine();
    void revert() { setEditedRoom(onDisk_); }

    /// Reports an error and returns nothing if the file has errors or a conflict, or if the game could not start in the
    /// room.
    std::optional<PlannedFileChange> planFileChanges(const Content& content, const DataOptions& data,
                                                     Diagnostics& diagnostics) const;
    void markSavedTo(const std::filesystem::path& file);

    const ProjectPaths& paths() const { return paths_; }
    const RoomDef& editedRoom() const { return editedRoom_; }
    /// The version that `editedRoom` is based on.
    const RoomDef& base() const { return mergeBase_; }
    bool hasUnsavedEdits() const { return hasUnsavedEdits_; }
    bool inConflict() const { return inConflict_; }
    std::span<const Diagnostic> errors() const { return loadDiagnostics_.all(); }

private:
    void watchFiles();
    void updateDirtyFlags();
    RoomOptions makeRoomOptions(const Data& data) const;
    void validatePlacements(const Content& content, Diagnostics& diagnostics) const;

    ProjectPaths paths_;
    std::filesystem::path originalFile_;
    std::string id_;
    FileWatcher fileWatcher_;
    RoomDef onDisk_;
    RoomDef mergeBase_;
    RoomDef editedRoom_;
    Diagnostics loadDiagnostics_;
    bool hasUnsavedEdits_ = false;
    bool inConflict_ = false;
};

} // namespace ledgehound
