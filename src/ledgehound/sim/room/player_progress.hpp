#pragma once

#include <ledgehound/defs/actor/loot.hpp>
#include <ledgehound/defs/ids.hpp>
#include <ledgehound/defs/room/room.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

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
    /// The locked moves that items have given, here or in earlier rooms.
    std::vector<std::string> grantedMoves;
    /// The places of the room's own pickups that are gone.
    std::vector<Vec2> collectedPickupPlaces;

    /// What items have added to the player's full health, here or in earlier rooms.
    double extraHp = 0;

    /// False if the player had it already.
    bool grantMove(const std::string& move) {
        const bool isNew = !move.empty() && std::ranges::count(grantedMoves, move) == 0;
        if (isNew) grantedMoves.push_back(move);
        return isNew;
    }
    bool hasCollected(const PickupPlacement& pickup) const {
        return std::ranges::count(collectedPickupPlaces, pickup.at) > 0;
    }
};

} // namespace ledgehound
