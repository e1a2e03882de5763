#include <ledgehound/lab/results/compare.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

bool isSameBalancePoint(const BalanceSweepPoint& a, const BalanceSweepPoint& b) {
    return a.skill == b.skill && a.values == b.values &&
           std::ranges::equal(a.stats.attacks, b.stats.attacks, {}, &DuelStats::AttackStats::ability,
                              &DuelStats::AttackStats::ability);
}

bool isSameDuelSetup(const Findings& a, const Findings& b) {
    const DuelOptions& one = a.balanceResult->options.duel;
    const DuelOptions& other = b.balanceResult->options.duel;
    return a.enemy == b.enemy && a.fingerprint == b.fingerprint && one.runs == other.runs && one.seed == other.seed &&
           one.seconds == other.seconds && one.shard.count == other.shard.count &&
           a.balanceResult->options.sweeps == b.balanceResult->options.sweeps &&
           std::ranges::equal(a.balanceResult->points, b.balanceResult->points, isSameBalancePoint);
}

} // namespace

std::optional<Findings> mergeShards(std::span<const ShardResult> shards, Diagnostics& diagnostics) {
    const auto refuse = [&](const ShardResult& shard, std::string cause) {
        diagnostics.error({shard.file}, std::move(cause));
        return std::nullopt;
    };
    const ShardResult& first = shards.front();
    std::map<int, const ShardResult*> seen;
    for (const ShardResult& shard : shards) {
        if (!shard.findings.balanceResult) return refuse(shard, "this holds no duels");
        if (!isSameDuelSetup(first.findings, shard.findings))
            return refuse(shard, fmt::format("this was run with other data or options than {}", first.file));
        const int index = shard.findings.balanceResult->options.duel.shard.index;
        if (const auto [earlier, isNew] = seen.emplace(index, &shard); !isNew)
            return refuse(shard, fmt::format("shard {} is also in {}", index, earlier->second->file));
    }
    const int count = first.findings.balanceResult->options.duel.shard.count;
    for (int index = 1; index <= count; ++index)
        if (!seen.contains(index)) return refuse(first, fmt::format("shard {}/{} is missing", index, count));

    Findings whole{.enemy = first.findings.enemy, .fingerprint = first.findings.fingerprint};
    BalanceResult& balance = whole.balanceResult.emplace(*first.findings.balanceResult);
    balance.options.duel.shard = {};
    for (const ShardResult& shard : shards.subspan(1))
        for (std::size_t index = 0; index < balance.points.size(); ++index)
            balance.points[index].stats.add(shard.findings.balanceResult->points[index].stats);
    balance.warnings = computeBalanceWarnings(balance);
    return whole;
}

} // namespace ledgehound
