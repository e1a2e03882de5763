#pragma once

#include <ledgehound/lab/fair/plan_tester.hpp>

namespace ledgehound {

/// The search changes the buttons this often, and takes places this near each other as the same.
inline constexpr Tick searchGrainTicks = 6;
inline constexpr double searchGrainTiles = 0.5;

struct ExhaustiveSearchResult {
    std::optional<InputPlan> escape;
    /// Every state that the search tells apart ends in harm. Without this or an escape, it ran out of ticks.
    bool isExhausted = false;
};

/// Tries thousands of random plans, and then every combination of the hero's buttons from `earliestTick` on.
ExhaustiveSearchResult searchExhaustively(PlanTester& tester, Tick earliestTick, std::int64_t maxTicks);

} // namespace ledgehound
