#pragma once

#include <ledgehound/lab/cheese/cheese.hpp>
#include <ledgehound/lab/cheese/player_reachability.hpp>
#include <ledgehound/lab/cheese/trial_runner.hpp>

namespace ledgehound {

/// Tries simple repeated play against the enemy, from places that are measured from it, and adds a finding and a
/// warning for each way that kills it with no harm to the player. Advances the job by `steps`.
void addFreeKills(CheeseResult& result, const CheeseTrialRunner& runner, const PlayerReachability& reachability,
                  const CheeseOptions& options, LabJob& job, std::size_t steps);

} // namespace ledgehound
