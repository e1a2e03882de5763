#pragma once

#include <ledgehound/lab/fair/escape_search.hpp>

namespace ledgehound {

/// The longest opening that is measured.
inline constexpr Tick maxPunishTicks = 4 * ticksPerSecond;

/// Escapes by `plan`, then runs in and slashes. The ticks from the first blow that lands until the player is hit, which
/// is where the run ends; 0 if none lands before that.
Tick measurePunishTicks(FairnessTrialRun& run, const EscapePlan& plan);

} // namespace ledgehound
