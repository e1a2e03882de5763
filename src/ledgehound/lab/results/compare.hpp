#pragma once

#include <ledgehound/lab/findings.hpp>

/// Compares and merges findings.
namespace ledgehound {

/// Why `baseline` cannot be compared with `now`, or nothing if it can.
std::optional<std::string> findBaselineMismatch(const Findings& baseline, const Findings& now);

/// What differs in the parts that both have. These count as worse: less time to react or to punish, more cheese, and a
/// win rate that has fallen by more than chance would explain.
std::vector<Findings::BaselineChange> compareWithBaseline(const Findings& baseline, const Findings& now);

/// One shard's results, and the file that they came from.
struct ShardResult {
    std::string file;
    Findings findings;
};

/// What one whole run would have found. Nothing, and reported, unless these are all the shards of one duel, once each.
/// There must be at least one.
std::optional<Findings> mergeShards(std::span<const ShardResult> shards, Diagnostics& diagnostics);

/// Whether they have duels at the same skill and swept values, which can be compared.
bool haveCommonBalancePoint(const BalanceResult& baseline, const BalanceResult& now);

} // namespace ledgehound
