#pragma once

#include <ledgehound/lab/fairness/trial.hpp>

/// The places from which an attack is tried, and the rooms that hold them.
namespace ledgehound {

/// How far from the enemy's feet a place may lie, however large the circle.
inline constexpr Vec2 farthestFairPlace{32, 12};

struct FairGround {
    Vec2 pitch;
    /// Of the player's feet from those of an enemy that faces right: the lowest row first, and the nearest in each.
    std::vector<Vec2> offsets;
    /// One for each offset.
    std::vector<FairTrial> trials;
    /// Whether the attack, or one that follows it up, can do anything to the player.
    bool harmful = false;
};

/// About `across` places wide. It has none if no place in the circle lets the attack start.
FairGround fairGroundFor(const Data& data, KindId kind, AbilityId ability, int across, std::uint64_t seed);

} // namespace ledgehound
