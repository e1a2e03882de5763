#include <ledgehound/lab/duel.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

double ratio(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

void DuelTally::add(const DuelTally& other) {
    runs += other.runs;
    wins += other.wins;
    losses += other.losses;
    for (const auto& [ticks, count] : other.killTicks) killTicks[ticks] += count;
    for (const Attack& attack : other.attacks) {
        const auto same = std::ranges::find(attacks, attack.ability, &Attack::ability);
        if (same == attacks.end()) {
            attacks.push_back(attack);
            continue;
        }
        same->uses += attack.uses;
        same->hits += attack.hits;
        same->damage += attack.damage;
    }
}

double DuelTally::winRate() const { return ratio(wins, runs); }

Range DuelTally::winInterval() const {
    if (runs == 0) return {0, 1};
    constexpr double z = 1.959963984540054;
    const auto n = static_cast<double>(runs);
    const double p = winRate();
    const double centre = p + z * z / (2 * n);
    const double spread = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n));
    const double scale = 1 + z * z / n;
    // Rounding must not leave a rate of 0 or 1 outside its own interval.
    return {wins == 0 ? 0 : (centre - spread) / scale, wins == runs ? 1 : (centre + spread) / scale};
}

std::optional<double> DuelTally::killSeconds(double quantile) const {
    if (killTicks.empty()) return std::nullopt;
    for (std::int64_t passed = 0; const auto& [ticks, count] : killTicks) {
        passed += count;
        if (ratio(passed, wins) >= quantile) return secondsIn(ticks);
    }
    return secondsIn(killTicks.rbegin()->first);
}

double DuelTally::damagePerRun() const {
    std::int64_t damage = 0;
    for (const Attack& attack : attacks) damage += attack.damage;
    return ratio(damage, runs) / partsOfHp;
}

double DuelTally::damagePerRun(const Attack& attack) const { return ratio(attack.damage, runs) / partsOfHp; }

double DuelTally::shareOf(const Attack& attack) const {
    std::int64_t uses = 0;
    for (const Attack& other : attacks)
        if (other.weightShare) uses += other.uses;
    return attack.weightShare ? ratio(attack.uses, uses) : 0;
}

} // namespace ledgehound
