#pragma once

#include <ledgehound/lab/fair/fairness_trial.hpp>

namespace ledgehound {

/// The longest opening that is measured.
inline constexpr Tick maxPunishWindowTicks = 4 * ticksPerSecond;

/// Dodges by `plan`, then runs in and strikes an enemy that neither flinches nor dies. Returns the ticks from the first
/// hit that lands until the player is harmed; 0 if none lands before that. The run is added to `recording`.
Tick measurePunishWindowTicks(const FairnessTrial& fight, const InputPlan& plan, Recording* recording = nullptr);

} // namespace ledgehound
