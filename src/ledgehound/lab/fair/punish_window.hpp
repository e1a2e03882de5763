#pragma once

#include <ledgehound/lab/fair/escape_search.hpp>

namespace ledgehound {

/// The longest opening that is measured.
inline constexpr Tick maxPunishWindowTicks = 4 * ticksPerSecond;

/// Dodges by `plan`, then runs in and slashes. Returns the ticks from the first hit that lands until the player is hit,
/// which ends the run; 0 if none lands before that.
Tick measurePunishWindowTicks(FairnessTrialRun& run, const DodgePlan& plan);

} // namespace ledgehound
