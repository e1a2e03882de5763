#pragma once

#include <ledgehound/io/recovery_file.hpp>
#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/keeping/kept_data.hpp>
#include <ledgehound/overlay/keeping/kept_room.hpp>

namespace ledgehound {

/// Keeps the bench and the files in step, both ways, and loses neither side's edits. It knows no window.
/// Whatever it does to the bench is one step for `undo`.
class Keeper {
public:
    /// `bench` holds what was loaded from `place`, and must outlive the keeper.
    Keeper(const Workplace& place, Bench& bench);

    /// Call when the bench has entered another room, and `track` just before. A room gets back its unsaved edits.
    void enter(const Workplace& place);
    /// Reads the files under other --set values, as a scenario has, and keeps the unsaved edits over them.
    void laySettings(std::vector<std::string> settings);
    /// Notes what has been committed to the bench. It costs nothing if nothing has.
    void track();
    /// Loads the files that have changed and are at rest.
    void poll();
    /// Whether a picture or a sound has changed since the last call.
    bool takeArtChanged();

    std::span<const DataChange> changes() const { return changes_; }
    /// For the path of a changed value, in TOML's syntax.
    std::string savedValue(std::string_view path) const;
    /// The present room is first. Another is here if it has unsaved edits, or has been saved as a new file.
    std::span<const KeptRoom> rooms() const { return rooms_; }
    /// Changes of the data, and changed rooms.
    std::size_t unsavedCount() const;
    const KeptData& data() const { return data_; }
    /// What is wrong with the files, so that the last good data is running.
    std::vector<Diagnostic> errors() const;

    /// These take what the files hold, and so also settle a conflict.
    void revert(DataChange change);
    void revertRoom(std::size_t room);
    void revertAll();
    /// These settle a conflict so that the next save overwrites the outside edit.
    void keepMine(DataChange conflict);
    void keepMyRoom(std::size_t room);

    /// The files that were written. Nothing, and reported, if it could not save everything.
    std::optional<std::vector<std::filesystem::path>> save(Diagnostics& diagnostics);
    /// Writes a file for a copy of an enemy as it is now, and saves nothing else.
    std::optional<std::filesystem::path> saveAs(KindId kind, const std::string& id, Diagnostics& diagnostics);
    /// Why an enemy cannot be given this id, if it cannot.
    std::optional<std::string> faultOfId(std::string_view id) const;
    /// False if the data is installed and there is no --data folder.
    bool hasFolder() const { return editFolder(data_.options()).has_value(); }
    /// Whether what is unsaved has nowhere to go for that reason.
    bool needsFolder() const;
    /// Makes a folder, and lays it over the data as --data does.
    bool addFolder(const std::filesystem::path& folder, Diagnostics& diagnostics);

    UnsavedEdits unsavedEdits() const;
    /// Takes up edits from an earlier run. Those that the files have since overtaken are conflicts.
    void restore(const UnsavedEdits& edits);

private:
    void readAll();
    /// Puts in force whatever the files and the kept room hold that the bench does not.
    void catchUp();
    void putInForce(Data mine);
    void watchArt();

    Bench& bench_;
    KeptData data_;
    std::vector<KeptRoom> rooms_;
    std::vector<DataChange> changes_;
    /// What would take them back, which has the saved values.
    std::vector<DataChange> reverse_;
    FileWatch art_;
    bool artChanged_ = false;
    int revision_ = 0;
};

} // namespace ledgehound
