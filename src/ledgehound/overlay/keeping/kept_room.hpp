#pragma once

#include <ledgehound/io/file_watch.hpp>
#include <ledgehound/io/save_edits.hpp>
#include <ledgehound/io/workplace.hpp>
#include <ledgehound/sim/content.hpp>

namespace ledgehound {

/// One room's file, and the designer's version of it. A room is saved, reverted and settled as a whole.
class KeptRoom {
public:
    KeptRoom(Workplace place, const RoomDef& loaded);

    /// Whether this is the room that is entered by that file, wherever it has been saved since.
    bool isAt(const Workplace& place) const;
    bool moved() const { return place_.roomFile != entrance_; }

    std::vector<std::filesystem::path> poll() { return watch_.poll(); }
    /// Takes what the file holds, unless that is broken, does not suit the data of `beside`, or conflicts.
    void read(const Content& beside);
    void edit(RoomDef room);
    /// Makes `now` an edit of `was`, which the file may no longer hold.
    void restore(RoomDef was, RoomDef now);
    void keepMine();
    void revert() { edit(files_); }

    /// Nothing, and reported, while the file is broken or in conflict, or if the game could not start in the room.
    std::optional<FileChange> plan(const Content& beside, const DataOptions& data, Diagnostics& diagnostics) const;
    void savedTo(const std::filesystem::path& file);

    const Workplace& place() const { return place_; }
    const RoomDef& mine() const { return mine_; }
    /// What `mine` is an edit of.
    const RoomDef& base() const { return base_; }
    bool unsaved() const { return unsaved_; }
    bool inConflict() const { return inConflict_; }
    std::span<const Diagnostic> errors() const { return unread_.all(); }

private:
    void watch();
    void compare();
    RoomOptions optionsFor(const Data& data) const;
    void checkPlaces(const Content& content, Diagnostics& diagnostics) const;

    Workplace place_;
    std::filesystem::path entrance_;
    std::string id_;
    FileWatch watch_;
    RoomDef files_;
    RoomDef base_;
    RoomDef mine_;
    Diagnostics unread_;
    bool unsaved_ = false;
    bool inConflict_ = false;
};

} // namespace ledgehound
