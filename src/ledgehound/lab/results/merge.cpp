#include <ledgehound/lab/results/compare.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

bool samePoint(const BalancePoint& a, const BalancePoint& b) {
    return a.skill == b.skill && a.values == b.values &&
           std::ranges::equal(a.tally.attacks, b.tally.attacks, {}, &DuelTally::Attack::ability,
                              &DuelTally::Attack::ability);
}

bool sameDuel(const Findings& a, const Findings& b) {
    const DuelOptions& one = a.balance->options.duel;
    const DuelOptions& other = b.balance->options.duel;
    return a.enemy == b.enemy && a.fingerprint == b.fingerprint && one.runs == other.runs && one.seed == other.seed &&
           one.seconds == other.seconds && one.shard.count == other.shard.count &&
           a.balance->options.sweeps == b.balance->options.sweeps &&
           std::ranges::equal(a.balance->points, b.balance->points, samePoint);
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
        if (!shard.findings.balance) return refuse(shard, "this holds no duels");
        if (!sameDuel(first.findings, shard.findings))
            return refuse(shard, fmt::format("this was run with other data or options than {}", first.file));
        const int index = shard.findings.balance->options.duel.shard.index;
        if (const auto [earlier, isNew] = seen.emplace(index, &shard); !isNew)
            return refuse(shard, fmt::format("shard {} is also in {}", index, earlier->second->file));
    }
    const int count = first.findings.balance->options.duel.shard.count;
    for (int index = 1; index <= count; ++index)
        if (!seen.contains(index)) return refuse(first, fmt::format("shard {}/{} is missing", index, count));

    Findings whole{.enemy = first.findings.enemy, .fingerprint = first.findings.fingerprint};
    Balance& balance = whole.balance.emplace(*first.findings.balance);
    balance.options.duel.shard = {};
    for (const ShardResult& shard : shards.subspan(1))
        for (std::size_t index = 0; index < balance.points.size(); ++index)
            balance.points[index].tally.add(shard.findings.balance->points[index].tally);
    balance.warnings = warningsOf(balance);
    return whole;
}

} // namespace ledgehound
