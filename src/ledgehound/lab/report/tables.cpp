#include <ledgehound/lab/report/tables.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound::report {
namespace {

constexpr auto leftAligned = ReportTable::Alignment::Left;

std::string formatTablePosition(Vec2 point) { return fmt::format("{:.1f}, {:.1f}", point.x, point.y); }

} // namespace

std::vector<CheeseFinding> listCheeseFindings(const CheeseResult& cheese) {
    std::vector<CheeseFinding> found;
    for (const SafeSpot& spot : cheese.safeSpots)
        found.push_back({spot.canHitEnemy ? CheeseFindingKind::Cheese : CheeseFindingKind::SafeSpot, spot.floorSpan});
    for (const FloorSpan& trap : cheese.enemyTrapSpans) found.push_back({CheeseFindingKind::Trap, trap});
    for (const FloorSpan& stuck : cheese.playerStuckSpans) found.push_back({CheeseFindingKind::Stuck, stuck});
    for (const FreeKill& kill : cheese.freeKills)
        found.push_back({CheeseFindingKind::FreeKill, {kill.at, kill.at, kill.at}});
    return found;
}

std::string_view describeFindingKind(CheeseFindingKind kind) {
    constexpr auto meanings =
        names("the player is safe, and can hit back", "the player is safe", "the enemy cannot leave",
              "the player cannot leave", "repeated play kills it at no cost");
    return meanings[static_cast<std::size_t>(kind)];
}

std::string formatPercent(double share) {
    // Never round to 100 % or to 0 %.
    if (share > 0 && share < 0.01) return "<1%";
    if (share > 0.99 && share < 1) return ">99%";
    return fmt::format("{:.0f}%", 100 * share);
}

std::string underscoresToSpaces(std::string_view name) {
    std::string words{name};
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string formatRoomSuffix(const Findings& findings) {
    return findings.room && !findings.room->name.empty() ? " in " + findings.room->name : "";
}

std::string formatMoves(std::span<const std::string> moves) { return fmt::to_string(fmt::join(moves, ", ")); }

std::string formatEscapes(const AttackFairnessResult& attack) {
    constexpr std::size_t mostShown = 3;
    std::vector<std::string_view> shown;
    for (const EscapeSummary& escape : attack.escapes)
        if (shown.empty() || (shown.size() < mostShown && escape.dodgeChance >= minFairDodgeChance))
            shown.emplace_back(escape.name);
    return fmt::to_string(fmt::join(shown, "; "));
}

bool hitsFromAnySample(const AttackFairnessResult& attack) {
    return attack.maxReactionSeconds || std::ranges::any_of(attack.samples, &FairnessSample::hitsIdlePlayer);
}

std::string formatReactionTime(const AttackFairnessResult& attack) {
    if (attack.maxReactionSeconds) return fmt::format("{:.2f} s", *attack.maxReactionSeconds);
    if (attack.verdict == FairnessVerdict::Harmless) return "never hits";
    if (attack.samples.empty()) return "not tried";
    return attack.dodgeable == false ? "no escape" : "unknown";
}

std::string formatPointLabel(const BalanceResult& balance, const BalanceSweepPoint& point) {
    std::string label{nameOf(point.skill)};
    for (std::size_t index = 0; index < point.values.size(); ++index)
        label += fmt::format(", {} = {:g}", balance.options.sweeps.at(index).path, point.values[index]);
    return label;
}

std::string formatWinRate(const DuelStats& stats) {
    const Range interval = stats.winRateInterval();
    return fmt::format("{} ({} to {})", formatPercent(stats.winRate()), formatPercent(interval.min),
                       formatPercent(interval.max));
}

std::vector<const BalanceSweepPoint*> selectPointsShownInDetail(const BalanceResult& balance) {
    const auto awayOf = [&](const BalanceSweepPoint* point) {
        double away = 0;
        for (std::size_t index = 0; index < point->values.size(); ++index) {
            const ParameterSweep& sweep = balance.options.sweeps.at(index);
            away += std::abs(point->values[index] -
                             (balance.winRateSearch ? balance.winRateSearch->value : (sweep.from + sweep.to) / 2));
        }
        return away;
    };
    std::vector<const BalanceSweepPoint*> featured;
    for (const BalanceSweepPoint& point : balance.points) {
        if (featured.empty() || featured.back()->skill != point.skill) featured.push_back(&point);
        if (awayOf(&point) < awayOf(featured.back())) featured.back() = &point;
    }
    return featured;
}

std::string formatWinRateSearchResult(const BalanceResult& balance) {
    if (!balance.winRateSearch || balance.options.sweeps.empty()) return {};
    const WinRateSearchResult& target = *balance.winRateSearch;
    return fmt::format("A win rate of {} {} {} = {:g}, which gives {}.", formatPercent(target.requestedWinRate),
                       target.targetWithinConfidenceInterval ? "is reached at" : "is not reached. The nearest is",
                       balance.options.sweeps.front().path, target.value, formatPercent(target.winRate));
}

ReportTable makeReportTable(const FairnessResult& fairness) {
    ReportTable table{{{"attack", leftAligned},
                       {"verdict", leftAligned},
                       {"wind-up"},
                       {"react"},
                       {"window"},
                       {"chance"},
                       {"punish"},
                       {"worst place"},
                       {"escapes there", leftAligned}}};
    table.emptyText = "It has no attacks.";
    for (const AttackFairnessResult& attack : fairness.attacks) {
        const auto best = attack.bestEscape();
        const FairnessSample& worst = attack.worstSample;
        table.rows.push_back(
            {attack.ability, std::string{nameOf(attack.verdict)}, fmt::format("{:.2f} s", attack.windupSeconds),
             formatReactionTime(attack), best ? formatCount(static_cast<std::size_t>(best->windowTicks), "tick") : "-",
             best ? formatPercent(best->dodgeChance) : "-",
             attack.maxReactionSeconds ? fmt::format("{:.2f} s", attack.punishWindowSeconds) : "-",
             hitsFromAnySample(attack)
                 ? (worst.kind == PlaceKind::Corner ? "corner " : "") + formatTablePosition(worst.offset)
                 : "-",
             attack.escapes.empty() ? "-" : formatEscapes(attack)});
    }
    return table;
}

ReportTable makeFixTable(const FairnessResult& fairness) {
    ReportTable table{{{"attack", leftAligned}, {"is fair with", leftAligned}, {"it has"}}};
    for (const AttackFairnessResult& attack : fairness.attacks) {
        for (const FairnessFix& fix : attack.fixes)
            table.rows.push_back({attack.ability, fmt::format("--set {}={}", fix.path, fix.after), fix.before});
        if (attack.hasSearchedFixes && attack.fixes.empty())
            table.rows.push_back({attack.ability, "no single change that was tried", ""});
    }
    return table;
}

ReportTable makeReportTable(const CheeseResult& cheese) {
    ReportTable table{{{"#"}, {"found", leftAligned}, {"from"}, {"to"}, {"confirmed at"}, {"meaning", leftAligned}}};
    table.emptyText = "No safe spot, kill at no cost, trap or place to get stuck was found.";
    for (const auto& [kind, where] : listCheeseFindings(cheese))
        table.rows.push_back({std::to_string(table.rows.size() + 1), underscoresToSpaces(nameOf(kind)),
                              formatTablePosition(where.from), formatTablePosition(where.to),
                              formatTablePosition(where.at), std::string{describeFindingKind(kind)}});
    return table;
}

ReportTable makeReportTable(const BalanceResult& balance) {
    ReportTable table{{{"skill", leftAligned}}};
    table.emptyText = "No fights.";
    for (const ParameterSweep& sweep : balance.options.sweeps) table.columns.push_back({sweep.path});
    for (const char* title : {"won", "lost", "drawn", "win rate", "95% interval", "median kill", "damage taken"})
        table.columns.push_back({title});
    for (const auto& [values, skill, stats] : balance.points) {
        auto& row = table.rows.emplace_back(1, std::string{nameOf(skill)});
        for (const double value : values) row.push_back(fmt::format("{:g}", value));
        const Range interval = stats.winRateInterval();
        const auto kill = stats.killSecondsQuantile(0.5);
        row.insert(row.end(),
                   {std::to_string(stats.wins), std::to_string(stats.losses), std::to_string(stats.draws()),
                    formatPercent(stats.winRate()),
                    fmt::format("{} to {}", formatPercent(interval.min), formatPercent(interval.max)),
                    kill ? fmt::format("{:.1f} s", *kill) : "-", fmt::format("{:.1f}", stats.damagePerRun())});
    }
    return table;
}

ReportTable makeReportTable(const DifficultyCurve& curve) {
    ReportTable table{{{"#"},
                       {"room", leftAligned},
                       {"cleared"},
                       {"deaths"},
                       {"damage taken"},
                       {"median time"},
                       {"enemies", leftAligned}}};
    for (const CurveRoom& room : curve.rooms) {
        const auto deaths = room.deathsPerClear();
        const auto seconds = room.stats.killSecondsQuantile(0.5);
        table.rows.push_back(
            {std::to_string(table.rows.size() + 1), room.name, formatPercent(room.stats.winRate()),
             deaths ? fmt::format("{:.2f}", *deaths) : "always", fmt::format("{:.1f}", room.stats.damagePerRun()),
             seconds ? fmt::format("{:.1f} s", *seconds) : "-", fmt::to_string(fmt::join(room.enemies, ", "))});
    }
    return table;
}

ReportTable makeReportTable(const DuelStats& stats) {
    ReportTable table{{{"attack", leftAligned}, {"uses"}, {"hits"}, {"damage a fight"}, {"share"}, {"weight"}}};
    table.emptyText = "None.";
    for (const DuelStats::AttackStats& attack : stats.attacks) {
        const auto weight = attack.weightFraction;
        if (!weight && attack.damage == 0) continue;
        table.rows.push_back({attack.ability, weight ? std::to_string(attack.uses) : "-", std::to_string(attack.hits),
                              fmt::format("{:.1f}", stats.damagePerRun(attack)),
                              weight ? formatPercent(stats.attackUsageFraction(attack)) : "-",
                              weight ? formatPercent(*weight) : "-"});
    }
    return table;
}

ReportTable makeReportTable(std::span<const Findings::BaselineChange> baselineChanges) {
    ReportTable table{{{"figure", leftAligned}, {"before"}, {"now"}, {"", leftAligned}}};
    table.emptyText = "Nothing has changed.";
    for (const Findings::BaselineChange& change : baselineChanges)
        table.rows.push_back({change.metric, change.before, change.now, change.worse ? "worse" : ""});
    return table;
}

std::vector<const EvidenceReplay*> collectEvidenceReplays(const Findings& findings) {
    std::vector<const EvidenceReplay*> all;
    const auto add = [&](const auto& part) {
        for (const EvidenceReplay& evidence : part.evidenceReplays) all.push_back(&evidence);
    };
    if (findings.fairnessResult) std::ranges::for_each(findings.fairnessResult->attacks, add);
    if (findings.cheeseResult) add(*findings.cheeseResult);
    if (findings.balanceResult) add(*findings.balanceResult);
    if (findings.difficultyCurve) add(*findings.difficultyCurve);
    return all;
}

std::vector<std::string> collectCoverageNotes(const Findings& findings) {
    std::vector<std::string> all =
        findings.fairnessResult ? findings.fairnessResult->coverageNotes : std::vector<std::string>{};
    if (findings.cheeseResult)
        all.insert(all.end(), findings.cheeseResult->coverageNotes.begin(), findings.cheeseResult->coverageNotes.end());
    if (!findings.enemiesLeftOut.empty())
        all.push_back(fmt::format("The duels leave out the room's {}. With no --enemy, everybody fights.",
                                  fmt::join(findings.enemiesLeftOut, ", ")));
    if (findings.difficultyCurve)
        all.emplace_back("The bot starts each room with full hp. Deaths are those before it clears the room, on "
                         "average; damage is that of one try.");
    if (findings.balanceResult || findings.difficultyCurve) {
        const DuelOptions& duel =
            findings.balanceResult ? findings.balanceResult->options.duel : findings.difficultyCurve->options;
        all.push_back(
            fmt::format("Duels are a bot's, from seed {}, and drawn after {:g} s. The bot has not been compared with "
                        "people, so they compare one tuning with another, and do not foretell a person's win rate.",
                        duel.seed, duel.seconds));
        if (duel.shard.count > 1)
            all.push_back(fmt::format("This is only shard {} of {}.", duel.shard.index, duel.shard.count));
    }
    return all;
}

} // namespace ledgehound::report
