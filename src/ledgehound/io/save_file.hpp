#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/levels/options.hpp>
#include <ledgehound/sim/progress.hpp>

#include <filesystem>

namespace ledgehound {

/// The version of the saves that this program writes, and the newest that it reads.
inline constexpr int saveFormat = 2;

struct VisitedRoom {
    std::string id;
    RoomRecord record;

    bool operator==(const VisitedRoom&) const = default;
};

/// A journey so far. A room's id is its name among the data's rooms, or else its file's full path.
struct Save {
    Difficulty difficulty = Difficulty::Normal;
    /// Where the player carries on: its last checkpoint there, or the way that it came in.
    std::string room;
    Vec2 at;
    /// 0 for a player who was dead, and so carries on with full health.
    double hp = 0;
    Purse purse;
    /// Empty if there is no shade.
    std::string shadeRoom;
    Shade shade;
    std::vector<VisitedRoom> rooms;
    /// How `room` was read, if it is an imported level.
    LevelOptions levelOptions;

    bool operator==(const Save&) const = default;
};

/// Its keys, in a save and in a replay.
Table describe(RoomRecord& record);

/// Nothing, and reported, if it is damaged or of a newer format. It never changes the file.
/// Rooms that have been moved or copied together with the save get their new paths.
std::optional<Save> readSave(const std::filesystem::path& file, Diagnostics& diagnostics);

/// Atomically. False, and reported, if it could not.
bool writeSave(const std::filesystem::path& file, Save save, Diagnostics& diagnostics);

/// Copies a save to the first free name of "save.1.toml", "save.2.toml" and so on. Nothing, and reported, on failure.
std::optional<std::filesystem::path> keepCopyOf(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace ledgehound
