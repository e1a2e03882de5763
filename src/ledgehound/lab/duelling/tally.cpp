#include <ledgehound/lab/duel.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

double ratioOf(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

} // namespace

void DuelTally::add(const DuelTally& other) {
    runs += other.runs;
    wins += other.wins;
    losses += other.losses;
    for (const auto& [ticks, count] : other.killTicks) killTicks[ticks] += count;
    for (const Attack& attack : other.attacks) {
        const auto own = std::ranges::find(attacks, attack.ability, &Attack::ability);
        if (own == attacks.end()) {
            attacks.push_back(attack);
            continue;
        }
        own->uses += attack.uses;
        own->hits += attack.hits;
        own->damage += attack.damage;
    }
}

double DuelTally::winRate() const { return ratioOf(wins, runs); }

Range DuelTally::winInterval() const {
    if (runs <= 0) return {0, 1};
    constexpr double z = 1.959963984540054;
    const auto count = static_cast<double>(runs);
    const double rate = winRate();
    const double pull = z * z / count;
    const double middle = (rate + pull / 2) / (1 + pull);
    const double half = z * std::sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull);
    // Rounding must not leave out a rate of exactly 0 or 1.
    return Range{middle - half, middle + half}.including(rate).within({0, 1});
}

std::optional<double> DuelTally::killSeconds(double quantile) const {
    std::int64_t seen = 0;
    for (const auto& [ticks, count] : killTicks) {
        seen += count;
        if (ratioOf(seen, wins) >= quantile) return secondsIn(ticks);
    }
    return std::nullopt;
}

double DuelTally::damagePerRun() const {
    std::int64_t damage = 0;
    for (const Attack& attack : attacks) damage += attack.damage;
    return ratioOf(damage, runs) / partsOfHp;
}

double DuelTally::damagePerRun(const Attack& attack) const { return ratioOf(attack.damage, runs) / partsOfHp; }

double DuelTally::shareOf(const Attack& attack) const {
    std::int64_t begun = 0;
    for (const Attack& each : attacks)
        if (each.weightShare) begun += each.uses;
    return attack.weightShare ? ratioOf(attack.uses, begun) : 0;
}

} // namespace ledgehound
