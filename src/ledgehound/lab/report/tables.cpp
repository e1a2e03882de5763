#include <ledgehound/lab/dodge_names.hpp>
#include <ledgehound/lab/report/tables.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound::report {
namespace {

constexpr auto left = FigureTable::Side::Left;

std::string placeOf(Vec2 point) { return fmt::format("{:.1f}, {:.1f}", point.x, point.y); }

} // namespace

std::vector<FoundPerch> perchesOf(const Cheese& cheese) {
    std::vector<FoundPerch> found;
    for (const SafeSpot& spot : cheese.safeSpots)
        found.push_back({spot.hitsBack ? PerchKind::Cheese : PerchKind::SafeSpot, spot.where});
    for (const Perch& trap : cheese.traps) found.push_back({PerchKind::Trap, trap});
    for (const Perch& stuck : cheese.stuck) found.push_back({PerchKind::Stuck, stuck});
    return found;
}

std::string_view meaningOf(PerchKind kind) {
    constexpr auto meanings = names("the player is safe, and can hit back", "the player is safe",
                                    "the enemy cannot leave", "the player cannot leave");
    return meanings[static_cast<std::size_t>(kind)];
}

std::string percent(double share) {
    // Only all is 100 %, and only none is 0 %.
    if (share > 0 && share < 0.01) return "<1%";
    if (share > 0.99 && share < 1) return ">99%";
    return fmt::format("{:.0f}%", 100 * share);
}

std::string spoken(std::string_view name) {
    std::string words{name};
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string whereOf(const Findings& findings) {
    return findings.room && !findings.room->name.empty() ? " in " + findings.room->name : "";
}

std::string listOf(Dodges dodges) { return fmt::to_string(fmt::join(namesIn(dodges), ", ")); }

bool everHits(const AttackFairness& attack) {
    return attack.reactSeconds || std::ranges::any_of(attack.places, &FairPlace::hits);
}

std::string reactOf(const AttackFairness& attack) {
    if (attack.reactSeconds) return fmt::format("{:.2f} s", *attack.reactSeconds);
    if (attack.places.empty()) return "not tried";
    return everHits(attack) ? "no escape" : "never hits";
}

std::string labelOf(const Balance& balance, const BalancePoint& point) {
    std::string label{nameOf(point.skill)};
    for (std::size_t index = 0; index < point.values.size(); ++index)
        label += fmt::format(", {} = {:g}", balance.options.sweeps.at(index).path, point.values[index]);
    return label;
}

std::string winRateOf(const DuelTally& tally) {
    const Range interval = tally.winInterval();
    return fmt::format("{} ({} to {})", percent(tally.winRate()), percent(interval.min), percent(interval.max));
}

std::vector<const BalancePoint*> featuredOf(const Balance& balance) {
    const auto awayOf = [&](const BalancePoint* point) {
        double away = 0;
        for (std::size_t index = 0; index < point->values.size(); ++index) {
            const Sweep& sweep = balance.options.sweeps.at(index);
            away +=
                std::abs(point->values[index] - (balance.target ? balance.target->value : (sweep.from + sweep.to) / 2));
        }
        return away;
    };
    std::vector<const BalancePoint*> featured;
    for (const BalancePoint& point : balance.points) {
        if (featured.empty() || featured.back()->skill != point.skill) featured.push_back(&point);
        if (awayOf(&point) < awayOf(featured.back())) featured.back() = &point;
    }
    return featured;
}

std::string targetOf(const Balance& balance) {
    if (!balance.target || balance.options.sweeps.empty()) return {};
    const TargetFound& target = *balance.target;
    return fmt::format("A win rate of {} {} {} = {:g}, which gives {}.", percent(target.wanted),
                       target.reached ? "is reached at" : "is not reached. The nearest is",
                       balance.options.sweeps.front().path, target.value, percent(target.winRate));
}

FigureTable tableOf(const Fairness& fairness) {
    FigureTable table{{{"attack", left}, {"wind-up"}, {"react"}, {"punish"}, {"worst place"}, {"dodged by", left}}};
    table.ifEmpty = "It has no attacks.";
    for (const AttackFairness& attack : fairness.attacks)
        table.rows.push_back({attack.ability, fmt::format("{:.2f} s", attack.windup), reactOf(attack),
                              attack.reactSeconds ? fmt::format("{:.2f} s", attack.punishSeconds) : "-",
                              everHits(attack) ? placeOf(attack.worstPlace) : "-",
                              attack.dodges.empty() ? "-" : listOf(attack.dodges)});
    return table;
}

FigureTable tableOf(const Cheese& cheese) {
    FigureTable table{{{"#"}, {"found", left}, {"from"}, {"to"}, {"confirmed at"}, {"meaning", left}}};
    table.ifEmpty = "No safe spot, trap or place to get stuck was found.";
    for (const auto& [kind, where] : perchesOf(cheese))
        table.rows.push_back({std::to_string(table.rows.size() + 1), spoken(nameOf(kind)), placeOf(where.from),
                              placeOf(where.to), placeOf(where.at), std::string{meaningOf(kind)}});
    return table;
}

FigureTable tableOf(const Balance& balance) {
    FigureTable table{{{"skill", left}}};
    table.ifEmpty = "No fights.";
    for (const Sweep& sweep : balance.options.sweeps) table.columns.push_back({sweep.path});
    for (const char* title : {"won", "lost", "drawn", "win rate", "95% interval", "median kill", "damage taken"})
        table.columns.push_back({title});
    for (const auto& [values, skill, tally] : balance.points) {
        auto& row = table.rows.emplace_back(1, std::string{nameOf(skill)});
        for (const double value : values) row.push_back(fmt::format("{:g}", value));
        const Range interval = tally.winInterval();
        const auto kill = tally.killSeconds(0.5);
        row.insert(row.end(),
                   {std::to_string(tally.wins), std::to_string(tally.losses), std::to_string(tally.draws()),
                    percent(tally.winRate()), fmt::format("{} to {}", percent(interval.min), percent(interval.max)),
                    kill ? fmt::format("{:.1f} s", *kill) : "-", fmt::format("{:.1f}", tally.damagePerRun())});
    }
    return table;
}

FigureTable tableOf(const DuelTally& tally) {
    FigureTable table{{{"attack", left}, {"uses"}, {"hits"}, {"damage a fight"}, {"share"}, {"weight"}}};
    table.ifEmpty = "None.";
    for (const DuelTally::Attack& attack : tally.attacks) {
        const auto weight = attack.weightShare;
        if (!weight && attack.damage == 0) continue;
        table.rows.push_back({attack.ability, weight ? std::to_string(attack.uses) : "-", std::to_string(attack.hits),
                              fmt::format("{:.1f}", tally.damagePerRun(attack)),
                              weight ? percent(tally.shareOf(attack)) : "-", weight ? percent(*weight) : "-"});
    }
    return table;
}

FigureTable tableOf(std::span<const Findings::Drift> drifts) {
    FigureTable table{{{"figure", left}, {"before"}, {"now"}, {"", left}}};
    table.ifEmpty = "Nothing has changed.";
    for (const Findings::Drift& drift : drifts)
        table.rows.push_back({drift.figure, drift.before, drift.now, drift.worse ? "worse" : ""});
    return table;
}

std::vector<const Witness*> witnessesOf(const Findings& findings) {
    std::vector<const Witness*> all;
    const auto add = [&](const auto& part) {
        for (const Witness& witness : part.witnesses) all.push_back(&witness);
    };
    if (findings.fairness) std::ranges::for_each(findings.fairness->attacks, add);
    if (findings.cheese) add(*findings.cheese);
    if (findings.balance) add(*findings.balance);
    return all;
}

std::vector<std::string> coverageOf(const Findings& findings) {
    std::vector<std::string> all = findings.fairness ? findings.fairness->coverage : std::vector<std::string>{};
    if (findings.cheese) all.insert(all.end(), findings.cheese->coverage.begin(), findings.cheese->coverage.end());
    if (findings.balance) {
        const DuelOptions& duel = findings.balance->options.duel;
        all.push_back(
            fmt::format("Duels are a bot's, from seed {}, and drawn after {:g} s: they compare one tuning with "
                        "another, and do not foretell a person's win rate.",
                        duel.seed, duel.seconds));
        if (duel.shard.count > 1)
            all.push_back(fmt::format("This is only shard {} of {}.", duel.shard.index, duel.shard.count));
    }
    return all;
}

} // namespace ledgehound::report
