#pragma once

#include <ledgehound/lab/cheese/cheese.hpp>
#include <ledgehound/lab/cheese/player_reachability.hpp>
#include <ledgehound/lab/cheese/trial_runner.hpp>

namespace ledgehound {

/// A stretch of floor on which the enemy never hit the player.
struct SafeSpan {
    FloorSpan floorSpan;
    /// The node at `floorSpan.at`, or the last before it.
    std::size_t node = 0;
    /// How the player hits back from there, if it can.
    std::optional<PlayerAttackPattern> playerAttackPattern;
};

struct SafeSpanSearchResult {
    /// Those from which the player hits back first, and then the nearest to the enemy.
    std::vector<SafeSpan> spans;
    /// The most tiles between two places that were tried on one floor.
    std::size_t sampleStride = 1;
    /// Far floors that were not tried, and far stretches that seemed safe and were not confirmed.
    std::size_t skippedFloorCount = 0;
    std::size_t skippedSpanCount = 0;
};

/// Advances the job by `steps` in all.
SafeSpanSearchResult findSafeSpans(const CheeseTrialRunner& arena, const PlayerReachability& reachability, LabJob& job,
                                   std::size_t steps);

} // namespace ledgehound
