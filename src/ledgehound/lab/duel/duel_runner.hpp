#pragma once

#include <ledgehound/lab/duel/duel.hpp>

namespace ledgehound {

/// How many of the runs fall to this shard.
std::size_t countRunsInShard(const DuelOptions& options);

/// `runDuels` for a caller who has already told the job to expect a step for each run of the shard.
std::optional<DuelResult> runDuelsWithExpectedSteps(const Content& content, ArchetypeId kind,
                                                    const DuelOptions& options, LabJob& job);

} // namespace ledgehound
