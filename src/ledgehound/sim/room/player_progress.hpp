#pragma once

#include <ledgehound/combat/health_state.hpp>
#include <ledgehound/defs/actor/loot.hpp>
#include <ledgehound/physics/body.hpp>

#include <optional>

/// The part of the state that says what the player has won and lost in this room.
namespace ledgehound {

inline constexpr int maxCoinsOrPoints = 1'000'000'000;

struct Wallet {
    int coins = 0;
    int points = 0;

    bool operator==(const Wallet&) const = default;
    void add(int moreCoins, int morePoints) {
        coins = std::min(coins + moreCoins, maxCoinsOrPoints);
        points = std::min(points + morePoints, maxCoinsOrPoints);
    }
};

/// The coins that the player dropped at the last death. Events and saves call them a shade.
struct DroppedCoins {
    Vec2 at;
    int coins = 0;

    bool operator==(const DroppedCoins&) const = default;
};

struct PlayerProgress {
    Difficulty difficulty = Difficulty::Normal;
    Wallet wallet;
    /// Only if it is in this room.
    std::optional<DroppedCoins> droppedCoins;
    /// Since the room was entered.
    int deaths = 0;
    /// The player is dead, and the coins have been dropped.
    bool deathHandled = false;
    /// Valid while the player is within reach of one.
    CheckpointId nearbyCheckpoint;
};

/// The pool's size. When it is full, the oldest pickup goes straight to the player.
inline constexpr std::size_t maxPickups = 128;

/// Coins or an item, lying in the room.
struct Pickup {
    LootDrop lootDrop;
    Body body;
    /// Where it was a tick ago, for drawing between ticks.
    Vec2 previous;
    Tick droppedAt = distantPastTick;
};

enum class SpawnState : std::uint8_t {
    /// It takes no part in this run.
    Excluded,
    /// Not spawned until others have died.
    WaitingForKills,
    /// Not spawned until the player enters its zone.
    WaitingForPlayer,
    Asleep,
    Emerging,
    Awake,
    Dead
};

/// What has become of one of the room's placed enemies.
struct SpawnSlot {
    SpawnState spawnState = SpawnState::Excluded;
    Tick since = 0;
    /// What it spawns with, if an earlier visit wounded it.
    std::optional<double> hp;
};

} // namespace ledgehound
