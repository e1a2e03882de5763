#pragma once

#include <ledgehound/editor/documents/data_document.hpp>
#include <ledgehound/editor/documents/room_document.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/io/editing/rename_definition.hpp>
#include <ledgehound/io/save/recovery_file.hpp>

namespace ledgehound {

/// Synchronises the editor session and the files in both directions, and loses the edits of neither. Each change that
/// it makes to the session is one undo step.
class DocumentSync {
public:
    /// `session` must hold what was loaded from `paths`, and must outlive this object.
    DocumentSync(const ProjectPaths& paths, EditorSession& session);

    /// Call after the session enters another room, and call `syncFromSession` just before it does. Restores that room's
    /// unsaved edits.
    void enterRoom(const ProjectPaths& paths);
    /// Reloads the files with other --set values, such as a scenario's. Unsaved edits stay on top of them.
    void reloadWithCommandLineOverrides(std::vector<std::string> settings);
    /// Loads another hero; an empty name means none. Reports an error and changes nothing if the player has unsaved
    /// edits, which belong to the present one, or if the files have errors.
    bool switchHero(const std::string& hero, Diagnostics& diagnostics);
    bool hasUnsavedPlayerEdits() const;
    /// Picks up the session's committed edits. Cheap if there are no new ones.
    void syncFromSession();
    /// Reloads the files that have changed and are no longer being written.
    void poll();
    /// Whether a picture or a sound has changed since the last call.
    bool takeAssetsChanged();

    std::span<const DataChange> changes() const { return unsavedDataChanges_; }
    /// The saved value at the path of a change, in TOML syntax.
    std::string savedValue(std::string_view path) const;
    /// The current room comes first. Other rooms are listed if they have unsaved edits or were saved as a new file.
    std::span<const RoomDocument> rooms() const { return roomDocuments_; }
    /// The number of data changes plus changed rooms.
    std::size_t unsavedCount() const;
    const DataDocument& data() const { return dataDocument_; }
    /// The errors in the files. While there are any, the last good data keeps running.
    std::vector<Diagnostic> errors() const;

    /// These go back to what the files hold, which also resolves a conflict.
    void revert(DataChange change);
    void revertRoom(std::size_t room);
    void revertAll();
    /// These resolve a conflict so that the next save overwrites the external edit.
    void resolveKeepingMine(DataChange conflict);
    void resolveRoomKeepingMine(std::size_t room);

    /// Returns the files written. If it cannot save everything, it reports why and returns nothing.
    std::optional<std::vector<std::filesystem::path>> save(Diagnostics& diagnostics);
    /// Writes a file for a copy of an enemy as it is now, and saves nothing else.
    std::optional<std::filesystem::path> saveAs(ArchetypeId kind, const std::string& id, Diagnostics& diagnostics);
    /// Why an enemy cannot be given this id, if it cannot.
    std::optional<std::string> validateEnemyId(std::string_view id) const;
    std::optional<std::string> validateTreeId(std::string_view id) const;
    std::optional<std::string> validateRoomId(std::string_view id) const;
    /// Writes the file of an empty room with a wall round it.
    std::optional<std::filesystem::path> createRoom(const std::string& id, int width, int height,
                                                    Diagnostics& diagnostics);
    /// Saves everything, and then renames the files. It forgets the undo steps, which hold the old id.
    bool rename(DefinitionRename rename, Diagnostics& diagnostics);
    /// False if the data is installed and there is no --data folder.
    bool hasSaveFolder() const { return editOutputFolder(dataDocument_.options()).has_value(); }
    /// Whether there are unsaved edits that cannot be saved without such a folder.
    bool needsSaveFolder() const;
    /// Creates a folder and adds it as a data layer, as --data does.
    bool addFolder(const std::filesystem::path& folder, Diagnostics& diagnostics);

    UnsavedEdits unsavedEdits() const;
    /// Restores edits from an earlier run. Values that have also changed in the files become conflicts.
    void restore(const UnsavedEdits& edits);

private:
    void reloadAllFiles();
    /// Applies to the session whatever the files and the room document have that it lacks.
    void syncToSession();
    void applyToSession(Data mine);
    void watchAssets();

    EditorSession& session_;
    DataDocument dataDocument_;
    std::vector<RoomDocument> roomDocuments_;
    std::vector<DataChange> unsavedDataChanges_;
    /// The changes that would undo `unsavedDataChanges_`. They hold the saved values.
    std::vector<DataChange> reverseChanges_;
    FileWatcher assetWatcher_;
    bool assetsChanged_ = false;
    int lastSyncedSessionRevision_ = 0;
};

} // namespace ledgehound
