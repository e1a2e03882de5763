#pragma once

#include <ledgehound/io/data/project_paths.hpp>
#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/file_watcher.hpp>
#include <ledgehound/sim/content.hpp>

namespace ledgehound {

/// One room's file, and the designer's version of it. A room is saved, reverted and settled as a whole.
class RoomDocument {
public:
    RoomDocument(ProjectPaths paths, const RoomDef& loaded);

    /// Whether this is the room that is entered by that file, wherever it has been saved since.
    bool isSameRoomFile(const ProjectPaths& paths) const;
    bool wasSavedElsewhere() const { return paths_.roomFile != originalFile_; }

    std::vector<std::filesystem::path> poll() { return watch_.poll(); }
    /// Takes what the file holds, unless that is broken, does not suit the data of `beside`, or conflicts.
    void read(const Content& beside);
    void setEditedRoom(RoomDef room);
    /// Makes `now` an edit of `was`, which the file may no longer hold.
    void restore(RoomDef was, RoomDef now);
    void resolveKeepingMine();
    void revert() { setEditedRoom(onDisk_); }

    /// Nothing, and reported, while the file is broken or in conflict, or if the game could not start in the room.
    std::optional<FileChange> planFileChanges(const Content& beside, const DataOptions& data,
                                              Diagnostics& diagnostics) const;
    void markSavedTo(const std::filesystem::path& file);

    const ProjectPaths& paths() const { return paths_; }
    const RoomDef& editedRoom() const { return editedRoom_; }
    /// What `mine` is an edit of.
    const RoomDef& base() const { return base_; }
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
    FileWatcher watch_;
    RoomDef onDisk_;
    RoomDef base_;
    RoomDef editedRoom_;
    Diagnostics loadDiagnostics_;
    bool hasUnsavedEdits_ = false;
    bool inConflict_ = false;
};

} // namespace ledgehound
