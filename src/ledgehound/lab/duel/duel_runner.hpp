#pragma once

#include <ledgehound/lab/duel/duel.hpp>

namespace ledgehound {

/// How many of the runs fall to this shard.
std::size_t countRunsInShard(const DuelOptions& options);

/// `runDuels` for a caller that has already added a progress step to the job for each run of the shard.
std::optional<DuelSeriesResult> runDuelsWithPresetProgressTotal(const Content& content, const DuelEnemies& kinds,
                                                                const DuelOptions& options, LabJob& job);

} // namespace ledgehound
