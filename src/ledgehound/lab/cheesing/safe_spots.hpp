#pragma once

#include <ledgehound/lab/cheese.hpp>
#include <ledgehound/lab/cheesing/proving_ground.hpp>
#include <ledgehound/lab/cheesing/roaming.hpp>

namespace ledgehound {

/// A stretch of floor on which the enemy never got at the player.
struct Refuge {
    Perch where;
    /// The foothold at `where.at`, or the last before it.
    std::size_t foothold = 0;
    /// How the player hits back from there, if it can.
    std::optional<Swordplay> swordplay;
};

struct Refuges {
    /// Those from which the player hits back first, and then the nearest to the enemy.
    std::vector<Refuge> found;
    /// The most tiles between two places that were tried on one floor.
    std::size_t stride = 1;
    /// Far floors that were not tried, and far stretches that seemed safe and were not confirmed.
    std::size_t floorsLeftOut = 0;
    std::size_t refugesLeftOut = 0;
};

/// Advances the job by `steps` in all.
Refuges findRefuges(const ProvingGround& ground, const Roaming& roaming, LabJob& job, std::size_t steps);

} // namespace ledgehound
