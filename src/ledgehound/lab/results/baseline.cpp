#include <ledgehound/lab/results/compare.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

using Drifts = std::vector<Findings::Drift>;

std::string yesOrNo(bool answer) { return answer ? "yes" : "no"; }

void compareSeconds(const std::string& figure, double before, double now, Drifts& drifts) {
    if (ticksIn(before) != ticksIn(now))
        drifts.push_back({figure, fmt::format("{:.2f} s", before), fmt::format("{:.2f} s", now), now < before});
}

void compare(const Fairness& baseline, const Fairness& now, Drifts& drifts) {
    for (const AttackFairness& attack : now.attacks) {
        const auto old = std::ranges::find(baseline.attacks, attack.ability, &AttackFairness::ability);
        if (old == baseline.attacks.end()) {
            drifts.push_back({attack.ability, "absent", "present"});
            continue;
        }
        if (old->dodgeable != attack.dodgeable)
            drifts.push_back(
                {attack.ability + ": dodgeable", yesOrNo(old->dodgeable), yesOrNo(attack.dodgeable), old->dodgeable});
        if (old->reactSeconds && attack.reactSeconds)
            compareSeconds(attack.ability + ": react_seconds", *old->reactSeconds, *attack.reactSeconds, drifts);
        compareSeconds(attack.ability + ": punish_seconds", old->punishSeconds, attack.punishSeconds, drifts);
    }
    for (const AttackFairness& old : baseline.attacks)
        if (std::ranges::count(now.attacks, old.ability, &AttackFairness::ability) == 0)
            drifts.push_back({old.ability, "present", "absent"});
}

void compare(const Cheese& baseline, const Cheese& now, Drifts& drifts) {
    const auto compareCounts = [&](const char* figure, std::ptrdiff_t before, std::ptrdiff_t after) {
        if (before != after) drifts.push_back({figure, fmt::to_string(before), fmt::to_string(after), after > before});
    };
    const auto hittingBack = [](const Cheese& of) {
        return std::ranges::count(of.safeSpots, true, &SafeSpot::hitsBack);
    };
    compareCounts("the number of safe spots", std::ssize(baseline.safeSpots), std::ssize(now.safeSpots));
    compareCounts("the number of safe spots that hit back", hittingBack(baseline), hittingBack(now));
    compareCounts("the number of traps", std::ssize(baseline.traps), std::ssize(now.traps));
    compareCounts("the number of places where the player is stuck", std::ssize(baseline.stuck), std::ssize(now.stuck));
}

void compare(const Balance& baseline, const Balance& now, Drifts& drifts) {
    if (!sharePoint(baseline, now)) return;
    const auto percent = [](const DuelTally& tally) { return fmt::format("{:.0f} %", 100 * tally.winRate()); };
    for (const BalancePoint& point : now.points)
        for (const BalancePoint& old : baseline.points) {
            if (old.skill != point.skill || old.values != point.values) continue;
            const Range before = old.tally.winInterval();
            const Range after = point.tally.winInterval();
            if (before.min <= after.max && after.min <= before.max) continue;
            const std::string where = point.values.empty() ? "" : fmt::format(" at {}", fmt::join(point.values, ", "));
            drifts.push_back({fmt::format("the {} bot's win rate{}", nameOf(point.skill), where), percent(old.tally),
                              percent(point.tally), after.max < before.min});
        }
}

} // namespace

std::optional<std::string> mismatchOf(const Findings& baseline, const Findings& now) {
    if (baseline.enemy != now.enemy) return fmt::format("this is about '{}', not '{}'", baseline.enemy, now.enemy);
    if ((baseline.fairness && now.fairness) || (baseline.cheese && now.cheese) || (baseline.balance && now.balance))
        return std::nullopt;
    return fmt::format("this is the result of another of the lab's commands, '{}'", baseline.fairness ? "fair"
                                                                                    : baseline.cheese ? "cheese"
                                                                                                      : "duel");
}

bool sharePoint(const Balance& baseline, const Balance& now) {
    const auto same = [](const BalancePoint& a, const BalancePoint& b) {
        return a.skill == b.skill && a.values == b.values;
    };
    return std::ranges::equal(baseline.options.sweeps, now.options.sweeps, {}, &Sweep::path, &Sweep::path) &&
           std::ranges::find_first_of(now.points, baseline.points, same) != now.points.end();
}

std::vector<Findings::Drift> driftsBetween(const Findings& baseline, const Findings& now) {
    Drifts drifts;
    if (baseline.fairness && now.fairness) compare(*baseline.fairness, *now.fairness, drifts);
    if (baseline.cheese && now.cheese) compare(*baseline.cheese, *now.cheese, drifts);
    if (baseline.balance && now.balance) compare(*baseline.balance, *now.balance, drifts);
    return drifts;
}

} // namespace ledgehound
