#pragma once

#include <ledgehound/combat/vitals.hpp>
#include <ledgehound/defs/loot.hpp>
#include <ledgehound/physics/body.hpp>

#include <optional>

/// The part of the state that says what the player has won and lost in this room.
namespace ledgehound {

/// Coins and points stop here.
inline constexpr int mostOwned = 1'000'000'000;

struct Purse {
    int coins = 0;
    int points = 0;

    bool operator==(const Purse&) const = default;
    void add(int moreCoins, int morePoints) {
        coins = std::min(coins + moreCoins, mostOwned);
        points = std::min(points + morePoints, mostOwned);
    }
};

/// What the player's last death left behind.
struct Shade {
    Vec2 at;
    int coins = 0;

    bool operator==(const Shade&) const = default;
};

struct Fortune {
    Difficulty difficulty = Difficulty::Normal;
    Purse purse;
    /// Only if it is in this room.
    std::optional<Shade> shade;
    /// Since the room was entered.
    int deaths = 0;
    /// The player is dead, and its shade has been left.
    bool mourned = false;
    /// Valid while the player is within reach of one.
    CheckpointId besideCheckpoint;
};

/// The pool's size. When it is full, the oldest pickup goes straight to the player.
inline constexpr std::size_t maxPickups = 128;

/// Coins or an item, lying in the room.
struct Pickup {
    Haul haul;
    Body body;
    /// Where it was a tick ago, for drawing between ticks.
    Vec2 previous;
    Tick droppedAt = longAgo;
};

enum class Presence : std::uint8_t {
    /// It takes no part in this run.
    LeftOut,
    /// Not spawned until others have died.
    Awaited,
    /// Not spawned until the player enters its zone.
    Buried,
    Asleep,
    Emerging,
    Awake,
    Dead
};

/// What has become of one of the room's placed enemies.
struct Post {
    Presence presence = Presence::LeftOut;
    Tick since = 0;
    /// What it spawns with, if an earlier visit wounded it.
    std::optional<double> hp;
};

} // namespace ledgehound
