#include <ledgehound/lab/results/compare.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

using BaselineChanges = std::vector<Findings::BaselineChange>;

std::string yesOrNo(bool answer) { return answer ? "yes" : "no"; }

void compareSeconds(const std::string& metric, double before, double now, BaselineChanges& baselineChanges) {
    if (secondsToTicks(before) != secondsToTicks(now))
        baselineChanges.push_back(
            {metric, fmt::format("{:.2f} s", before), fmt::format("{:.2f} s", now), now < before});
}

std::string formatDodgeable(const AttackFairnessResult& attack) {
    return attack.dodgeable.has_value() ? yesOrNo(*attack.dodgeable) : "unknown";
}

void appendBaselineChanges(const FairnessResult& baseline, const FairnessResult& now,
                           BaselineChanges& baselineChanges) {
    for (const AttackFairnessResult& attack : now.attacks) {
        const auto old = std::ranges::find(baseline.attacks, attack.ability, &AttackFairnessResult::ability);
        if (old == baseline.attacks.end()) {
            baselineChanges.push_back({attack.ability, "absent", "present"});
            continue;
        }
        if (old->dodgeable != attack.dodgeable)
            baselineChanges.push_back({attack.ability + ": dodgeable", formatDodgeable(*old), formatDodgeable(attack),
                                       old->dodgeable == true});
        if (baseline.hasVerdicts && old->verdict != attack.verdict)
            baselineChanges.push_back({attack.ability + ": verdict", std::string{nameOf(old->verdict)},
                                       std::string{nameOf(attack.verdict)},
                                       attack.verdict > std::max(old->verdict, FairnessVerdict::Fair)});
        if (!old->dodgeable.has_value() || !attack.dodgeable.has_value()) continue;
        const std::size_t firstTime = baselineChanges.size();
        if (old->maxReactionSeconds && attack.maxReactionSeconds)
            compareSeconds(attack.ability + ": react_seconds", *old->maxReactionSeconds, *attack.maxReactionSeconds,
                           baselineChanges);
        compareSeconds(attack.ability + ": punish_seconds", old->punishWindowSeconds, attack.punishWindowSeconds,
                       baselineChanges);
        for (Findings::BaselineChange& change : std::span{baselineChanges}.subspan(firstTime))
            change.worse &= baseline.hasVerdicts;
    }
    for (const AttackFairnessResult& old : baseline.attacks)
        if (std::ranges::count(now.attacks, old.ability, &AttackFairnessResult::ability) == 0)
            baselineChanges.push_back({old.ability, "present", "absent"});
}

void appendBaselineChanges(const CheeseResult& baseline, const CheeseResult& now, BaselineChanges& baselineChanges) {
    const auto compareCounts = [&](const char* metric, std::ptrdiff_t before, std::ptrdiff_t after) {
        if (before != after)
            baselineChanges.push_back({metric, fmt::to_string(before), fmt::to_string(after), after > before});
    };
    const auto hittingBack = [](const CheeseResult& of) {
        return std::ranges::count(of.safeSpots, true, &SafeSpot::canHitEnemy);
    };
    compareCounts("the number of safe spots", std::ssize(baseline.safeSpots), std::ssize(now.safeSpots));
    compareCounts("the number of safe spots that hit back", hittingBack(baseline), hittingBack(now));
    if (baseline.hasSearchedFreeKills)
        compareCounts("the number of kills at no cost", std::ssize(baseline.freeKills), std::ssize(now.freeKills));
    compareCounts("the number of traps", std::ssize(baseline.enemyTrapSpans), std::ssize(now.enemyTrapSpans));
    compareCounts("the number of places where the player is stuck", std::ssize(baseline.playerStuckSpans),
                  std::ssize(now.playerStuckSpans));
}

void appendBaselineChanges(const BalanceResult& baseline, const BalanceResult& now, BaselineChanges& baselineChanges) {
    if (!haveCommonBalancePoint(baseline, now)) return;
    const auto percent = [](const DuelStats& stats) { return fmt::format("{:.0f} %", 100 * stats.winRate()); };
    for (const BalanceSweepPoint& point : now.points)
        for (const BalanceSweepPoint& old : baseline.points) {
            if (old.skill != point.skill || old.values != point.values) continue;
            const Range before = old.stats.winRateInterval();
            const Range after = point.stats.winRateInterval();
            if (before.min <= after.max && after.min <= before.max) continue;
            const std::string where = point.values.empty() ? "" : fmt::format(" at {}", fmt::join(point.values, ", "));
            baselineChanges.push_back({fmt::format("the {} bot's win rate{}", nameOf(point.skill), where),
                                       percent(old.stats), percent(point.stats), after.max < before.min});
        }
}

} // namespace

std::optional<std::string> findBaselineMismatch(const Findings& baseline, const Findings& now) {
    if (baseline.enemy != now.enemy) return fmt::format("this is about '{}', not '{}'", baseline.enemy, now.enemy);
    if ((baseline.fairnessResult && now.fairnessResult) || (baseline.cheeseResult && now.cheeseResult) ||
        (baseline.balanceResult && now.balanceResult))
        return std::nullopt;
    return fmt::format("this is the result of another of the lab's commands, '{}'", baseline.fairnessResult ? "fair"
                                                                                    : baseline.cheeseResult ? "cheese"
                                                                                                            : "duel");
}

bool haveCommonBalancePoint(const BalanceResult& baseline, const BalanceResult& now) {
    const auto same = [](const BalanceSweepPoint& a, const BalanceSweepPoint& b) {
        return a.skill == b.skill && a.values == b.values;
    };
    return std::ranges::equal(baseline.options.sweeps, now.options.sweeps, {}, &ParameterSweep::path,
                              &ParameterSweep::path) &&
           std::ranges::find_first_of(now.points, baseline.points, same) != now.points.end();
}

std::vector<Findings::BaselineChange> compareWithBaseline(const Findings& baseline, const Findings& now) {
    BaselineChanges baselineChanges;
    if (baseline.fairnessResult && now.fairnessResult)
        appendBaselineChanges(*baseline.fairnessResult, *now.fairnessResult, baselineChanges);
    if (baseline.cheeseResult && now.cheeseResult)
        appendBaselineChanges(*baseline.cheeseResult, *now.cheeseResult, baselineChanges);
    if (baseline.balanceResult && now.balanceResult)
        appendBaselineChanges(*baseline.balanceResult, *now.balanceResult, baselineChanges);
    return baselineChanges;
}

} // namespace ledgehound
