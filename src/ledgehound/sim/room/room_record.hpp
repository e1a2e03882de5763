#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/sim/room/player_progress.hpp>

/// What is remembered about a room between visits. It refers to things by name, never by index, so it survives edits.
namespace ledgehound {

class Content;
struct State;

enum class SavedEnemyCondition : std::uint8_t { Unhurt, Wounded, Dead };
constexpr auto enumValueNames(SavedEnemyCondition) { return names("unhurt", "wounded", "dead"); }

struct EnemyRecord {
    /// As the room placed it.
    std::string name;
    std::string id;
    Vec2 at;
    SavedEnemyCondition outcome = SavedEnemyCondition::Unhurt;
    /// Counts only for the wounded.
    double hp = 0;

    bool operator==(const EnemyRecord&) const = default;
};

struct PickupRecord {
    Vec2 at;
    int coins = 0;
    std::string item;

    bool operator==(const PickupRecord&) const = default;
};

/// How a room was left.
struct RoomRecord {
    std::vector<EnemyRecord> enemies;
    std::vector<PickupRecord> pickups;
    /// The doors with a switch that are not as they were at first, each by `makeDoorSaveKey`.
    std::vector<std::string> toggledDoorKeys;
    /// The props that have broken or fallen out, each by `makePropSaveKey`. The others return to their places.
    std::vector<std::string> brokenPropKeys;
    std::vector<Vec2> collectedPickupPlaces;

    bool operator==(const RoomRecord&) const = default;
};

/// What the player brings into a room.
struct PlayerCarryOver {
    /// Without it, full health.
    std::optional<double> hp;
    Wallet wallet;
    std::optional<DroppedCoins> shade;
    RoomRecord room;
    std::vector<std::string> grantedMoves;
    /// Below 0, the meter is as at the start.
    double meter = -1;
    double extraHp = 0;
};

RoomRecord makeRoomRecord(const State& state, const Content& content);

/// Its name, or else its place.
std::string makeDoorSaveKey(const DoorDef& door);

/// Each actor's record, or null. A named actor is known by its name. The others are known by their kind and place, and
/// those that an edit has moved are paired with the records that are left over.
std::vector<const EnemyRecord*> matchEnemyRecords(std::span<const EnemyPlacement> actors,
                                                  std::span<const EnemyRecord> records);

} // namespace ledgehound
