#pragma once

#include <ledgehound/editor/documents/data_document.hpp>
#include <ledgehound/editor/documents/room_document.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/io/save/recovery_file.hpp>

namespace ledgehound {

/// Keeps the bench and the files in step, both ways, and loses neither side's edits. It knows no window.
/// Whatever it does to the bench is one step for `undo`.
class DocumentSync {
public:
    /// `session` holds what was loaded from `paths`, and must outlive the keeper.
    DocumentSync(const ProjectPaths& paths, EditorSession& session);

    /// Call when the bench has entered another room, and `syncFromSession` just before. A room gets back its unsaved
    /// edits.
    void enterRoom(const ProjectPaths& paths);
    /// Reads the files under other --set values, as a scenario has, and keeps the unsaved edits over them.
    void replaceSetOverrides(std::vector<std::string> settings);
    /// Notes what has been committed to the bench. It costs nothing if nothing has.
    void syncFromSession();
    /// Loads the files that have changed and are at rest.
    void poll();
    /// Whether a picture or a sound has changed since the last call.
    bool takeAssetsChanged();

    std::span<const DataChange> changes() const { return changes_; }
    /// For the path of a changed value, in TOML's syntax.
    std::string savedValue(std::string_view path) const;
    /// The present room is first. Another is here if it has unsaved edits, or has been saved as a new file.
    std::span<const RoomDocument> rooms() const { return rooms_; }
    /// Changes of the data, and changed rooms.
    std::size_t unsavedCount() const;
    const DataDocument& data() const { return data_; }
    /// What is wrong with the files, so that the last good data is running.
    std::vector<Diagnostic> errors() const;

    /// These take what the files hold, and so also settle a conflict.
    void revert(DataChange change);
    void revertRoom(std::size_t room);
    void revertAll();
    /// These settle a conflict so that the next save overwrites the outside edit.
    void resolveKeepingMine(DataChange conflict);
    void resolveRoomKeepingMine(std::size_t room);

    /// The files that were written. Nothing, and reported, if it could not save everything.
    std::optional<std::vector<std::filesystem::path>> save(Diagnostics& diagnostics);
    /// Writes a file for a copy of an enemy as it is now, and saves nothing else.
    std::optional<std::filesystem::path> saveAs(ArchetypeId kind, const std::string& id, Diagnostics& diagnostics);
    /// Why an enemy cannot be given this id, if it cannot.
    std::optional<std::string> validateEnemyId(std::string_view id) const;
    /// False if the data is installed and there is no --data folder.
    bool hasSaveFolder() const { return editOutputFolder(data_.options()).has_value(); }
    /// Whether what is unsaved has nowhere to go for that reason.
    bool needsSaveFolder() const;
    /// Makes a folder, and lays it over the data as --data does.
    bool addFolder(const std::filesystem::path& folder, Diagnostics& diagnostics);

    UnsavedEdits unsavedEdits() const;
    /// Takes up edits from an earlier run. Those that the files have since overtaken are conflicts.
    void restore(const UnsavedEdits& edits);

private:
    void reloadAllFiles();
    /// Puts in force whatever the files and the kept room hold that the bench does not.
    void syncToSession();
    void applyToSession(Data mine);
    void watchAssets();

    EditorSession& session_;
    DataDocument data_;
    std::vector<RoomDocument> rooms_;
    std::vector<DataChange> changes_;
    /// What would take them back, which has the saved values.
    std::vector<DataChange> reverseChanges_;
    FileWatcher assetWatch_;
    bool assetsChanged_ = false;
    int revision_ = 0;
};

} // namespace ledgehound
