#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/import/level_options.hpp>
#include <ledgehound/sim/room/room_record.hpp>

#include <filesystem>

namespace ledgehound {

/// The version of the saves that this program writes, and the newest that it reads.
inline constexpr int saveFormatVersion = 2;

struct VisitedRoom {
    std::string id;
    RoomRecord record;

    bool operator==(const VisitedRoom&) const = default;
};

/// Totals of a playthrough.
struct CampaignStats {
    Tick ticks = 0;
    int deaths = 0;
    int hitsTaken = 0;

    bool operator==(const CampaignStats&) const = default;
};

/// A playthrough so far. A room's id is its name among the data's rooms, or else its file's full path.
struct SaveGame {
    Difficulty difficulty = Difficulty::Normal;
    /// Where the player continues: its last checkpoint there, or the way that it came in.
    std::string room;
    Vec2 at;
    /// 0 for a player who was dead, and so continues with full health.
    double hp = 0;
    Wallet wallet;
    /// Empty if there is no shade.
    std::string shadeRoom;
    DroppedCoins shade;
    std::vector<VisitedRoom> rooms;
    /// How `room` was read, if it is an imported level.
    LevelImportOptions levelImportOptions;
    std::vector<std::string> grantedMoves;
    /// Below 0, the meter is as at the start.
    double meter = -1;
    double extraHp = 0;
    CampaignStats stats;

    bool operator==(const SaveGame&) const = default;
};

/// Its keys, in a save and in a replay.
FieldTable describe(RoomRecord& record);

/// Reports an error and returns nothing if it is damaged or of a newer format. It never changes the file.
/// Rooms that have been moved or copied together with the save get their new paths.
std::optional<SaveGame> readSave(const std::filesystem::path& file, Diagnostics& diagnostics);

/// Atomically. Reports an error and returns false if it could not.
bool writeSave(const std::filesystem::path& file, SaveGame save, Diagnostics& diagnostics);

/// Copies a save to the first free name of "save.1.toml", "save.2.toml" and so on. Reports an error and returns nothing
/// on failure.
std::optional<std::filesystem::path> makeBackupCopy(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace ledgehound
