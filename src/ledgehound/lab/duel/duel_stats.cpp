#include <ledgehound/lab/duel/duel.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

double ratioOrZero(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

} // namespace

void DuelStats::add(const DuelStats& other) {
    runs += other.runs;
    wins += other.wins;
    losses += other.losses;
    for (const auto& [ticks, count] : other.killTickHistogram) killTickHistogram[ticks] += count;
    for (const AttackStats& attack : other.attacks) {
        const auto own = std::ranges::find(attacks, attack.ability, &AttackStats::ability);
        if (own == attacks.end()) {
            attacks.push_back(attack);
            continue;
        }
        own->uses += attack.uses;
        own->hits += attack.hits;
        own->damage += attack.damage;
    }
}

double DuelStats::winRate() const { return ratioOrZero(wins, runs); }

Range DuelStats::winRateInterval() const {
    if (runs <= 0) return {0, 1};
    constexpr double z = 1.959963984540054;
    const auto count = static_cast<double>(runs);
    const double rate = winRate();
    const double pull = z * z / count;
    const double middle = (rate + pull / 2) / (1 + pull);
    const double half = z * std::sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull);
    // Rounding must not leave out a rate of exactly 0 or 1.
    return Range{middle - half, middle + half}.expandedToInclude(rate).intersection({0, 1});
}

std::optional<double> DuelStats::killSecondsQuantile(double quantile) const {
    std::int64_t seen = 0;
    for (const auto& [ticks, count] : killTickHistogram) {
        seen += count;
        if (ratioOrZero(seen, wins) >= quantile) return secondsIn(ticks);
    }
    return std::nullopt;
}

double DuelStats::damagePerRun() const {
    std::int64_t damage = 0;
    for (const AttackStats& attack : attacks) damage += attack.damage;
    return ratioOrZero(damage, runs) / damageUnitsPerHp;
}

double DuelStats::damagePerRun(const AttackStats& attack) const {
    return ratioOrZero(attack.damage, runs) / damageUnitsPerHp;
}

double DuelStats::attackUsageFraction(const AttackStats& attack) const {
    std::int64_t begun = 0;
    for (const AttackStats& each : attacks)
        if (each.weightFraction) begun += each.uses;
    return attack.weightFraction ? ratioOrZero(attack.uses, begun) : 0;
}

} // namespace ledgehound
