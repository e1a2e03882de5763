#pragma once

#include <ledgehound/lab/fair/fairness_trial.hpp>

/// The places from which an attack is tried, and the rooms that hold them.
namespace ledgehound {

/// How far from the enemy's feet a place may lie, however large the circle.
inline constexpr Vec2 maxFairnessSampleOffset{32, 12};

struct FairnessSampleGrid {
    Vec2 gridSpacing;
    /// Of the player's feet from those of an enemy that faces right: the lowest row first, and the nearest in each.
    std::vector<Vec2> offsets;
    /// One for each offset.
    std::vector<FairnessTrial> trials;
    /// Whether the attack, or one that follows it up, can do anything to the player.
    bool attackCanHarmPlayer = false;
};

/// About `across` places wide. It has none if no place in the circle lets the attack start.
FairnessSampleGrid makeFairnessSampleGrid(const Data& data, ArchetypeId kind, AbilityId ability, int across,
                                          std::uint64_t seed);

} // namespace ledgehound
