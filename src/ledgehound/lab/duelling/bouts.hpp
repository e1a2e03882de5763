#pragma once

#include <ledgehound/lab/duel.hpp>

namespace ledgehound {

/// How many of the runs fall to this shard.
std::size_t runsInShard(const DuelOptions& options);

/// `fightDuels` for a caller who has already told the job to expect a step for each run of the shard.
std::optional<Duel> fightExpectedDuels(const Content& content, KindId kind, const DuelOptions& options, LabJob& job);

} // namespace ledgehound
