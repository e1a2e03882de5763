#include <ledgehound/core/hash.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/io/toml/write_toml.hpp>
#include <ledgehound/lab/results/results_file.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

double roundForResults(double value) { return std::round(value * 1e4) / 1e4 + 0.0; }
Json toResultJson(std::optional<double> value) { return value ? Json(roundForResults(*value)) : Json(); }
Json toResultJson(Vec2 point) { return Json::array({roundForResults(point.x), roundForResults(point.y)}); }

template <class Items, class Write> Json toJsonArray(const Items& items, Write write) {
    Json all = Json::array();
    for (const auto& item : items) all.push_back(write(item));
    return all;
}

void add(Json& json, const FairnessResult& fairness) {
    const auto placeJson = [](const FairnessSample& place) {
        return Json{{"offset", toResultJson(place.offset)},
                    {"hits", place.hitsIdlePlayer},
                    {"react_seconds", toResultJson(place.maxReactionSeconds)},
                    {"punish_seconds", roundForResults(place.punishWindowSeconds)},
                    {"moves", place.moves},
                    {"kind", nameOf(place.kind)},
                    {"position", toResultJson(place.position)}};
    };
    const auto escapeJson = [](const EscapeSummary& escape) {
        return Json{{"name", escape.name},
                    {"window_ticks", escape.windowTicks},
                    {"dodge_chance", roundForResults(escape.dodgeChance)}};
    };
    const auto fixJson = [](const FairnessFix& fix) {
        return Json{{"set", fmt::format("{}={}", fix.path, fix.after)},
                    {"key", fix.path},
                    {"before", fix.before},
                    {"after", fix.after}};
    };
    json["human_reaction"] = fairness.humanReactionSeconds;
    json["timing_error"] = fairness.timingErrorSeconds;
    json["attacks"] = toJsonArray(fairness.attacks, [&](const AttackFairnessResult& attack) {
        const auto best = attack.bestEscape();
        const bool isHarmless = attack.verdict == FairnessVerdict::Harmless;
        return Json{{"ability", attack.ability},
                    {"verdict", nameOf(attack.verdict)},
                    {"dodgeable", attack.dodgeable.has_value() ? Json(*attack.dodgeable) : Json()},
                    {"window_ticks", best ? Json(best->windowTicks) : Json()},
                    {"dodge_chance", best         ? Json(roundForResults(best->dodgeChance))
                                     : isHarmless ? Json(1.0)
                                                  : Json()},
                    {"escapes", toJsonArray(attack.escapes, escapeJson)},
                    {"react_seconds", toResultJson(attack.maxReactionSeconds)},
                    {"punish_seconds", roundForResults(attack.punishWindowSeconds)},
                    {"moves", attack.moves},
                    {"windup", attack.windupSeconds},
                    {"worst_place", toResultJson(attack.worstSample.offset)},
                    {"fixes", toJsonArray(attack.fixes, fixJson)},
                    {"places", toJsonArray(attack.samples, placeJson)}};
    });
    json["attack_traps"] = toJsonArray(fairness.traps, [](const AttackTrap& trap) {
        return Json{{"attacks", trap.attacks},
                    {"position", toResultJson(trap.playerPosition)},
                    {"tick", trap.cueTick},
                    {"witness", trap.attacks.front() + "-trap"}};
    });
    json["coverage"]["fair"] = fairness.coverageNotes;
}

void add(Json& json, const CheeseResult& cheese) {
    const auto floorSpanJson = [&](const FloorSpan& floorSpan) {
        return Json{{"x", roundForResults(floorSpan.at.x)},
                    {"y", roundForResults(floorSpan.at.y)},
                    {"from", toResultJson(floorSpan.from)},
                    {"to", toResultJson(floorSpan.to)},
                    {"witness", floorSpan.evidenceReplayIndex
                                    ? Json(cheese.evidenceReplays[*floorSpan.evidenceReplayIndex].name)
                                    : Json()}};
    };
    json["safe_spots"] = toJsonArray(cheese.safeSpots, [&](const SafeSpot& spot) {
        Json entry = floorSpanJson(spot.floorSpan);
        entry["hits_back"] = spot.canHitEnemy;
        return entry;
    });
    json["traps"] = toJsonArray(cheese.enemyTrapSpans, floorSpanJson);
    json["stuck"] = toJsonArray(cheese.playerStuckSpans, floorSpanJson);
    json["free_kills"] = toJsonArray(cheese.freeKills, [&](const FreeKill& kill) {
        return Json{{"kind", nameOf(kill.kind)},
                    {"x", roundForResults(kill.at.x)},
                    {"y", roundForResults(kill.at.y)},
                    {"seconds", roundForResults(kill.seconds)},
                    {"witness",
                     kill.evidenceReplayIndex ? Json(cheese.evidenceReplays[*kill.evidenceReplayIndex].name) : Json()}};
    });
    json["coverage"]["cheese"] = cheese.coverageNotes;
}

void addDuelStatsJson(Json& json, const DuelStats& stats) {
    json["runs"] = stats.runs;
    json["player_wins"] = stats.wins;
    json["player_losses"] = stats.losses;
    json["draws"] = stats.draws();
    json["win_rate"] = roundForResults(stats.winRate());
    json["win_rate_95"] = toResultJson(Vec2{stats.winRateInterval().min, stats.winRateInterval().max});
    json["median_kill_seconds"] = toResultJson(stats.killSecondsQuantile(0.5));
    json["damage_per_run"] = roundForResults(stats.damagePerRun());
}

Json toResultJson(const BalanceSweepPoint& point) {
    const DuelStats& stats = point.stats;
    Json json{{"skill", nameOf(point.skill)}, {"values", point.values}};
    addDuelStatsJson(json, stats);
    json["attacks"] = toJsonArray(stats.attacks, [&](const DuelStats::AttackStats& attack) {
        return Json{{"ability", attack.ability},
                    {"uses", attack.uses},
                    {"hits", attack.hits},
                    {"damage", static_cast<double>(attack.damage) / DuelStats::damageUnitsPerHp},
                    {"share", roundForResults(stats.attackUsageFraction(attack))},
                    {"weight_share", attack.weightFraction ? Json(*attack.weightFraction) : Json()}};
    });
    json["kill_ticks"] = toJsonArray(stats.killTickHistogram, [](const auto& kills) {
        return Json::array({kills.first, kills.second});
    });
    return json;
}

void add(Json& json, const BalanceResult& balance) {
    DuelStats all = balance.points.empty() ? DuelStats{} : balance.points.front().stats;
    for (std::size_t index = 1; index < balance.points.size(); ++index) all.add(balance.points[index].stats);
    addDuelStatsJson(json, all);
    const DuelOptions& duel = balance.options.duel;
    json["duel"] = {{"runs", duel.runs},
                    // As text, since many readers of JSON keep only 53 bits of a number.
                    {"seed", fmt::to_string(duel.seed)},
                    {"seconds", duel.seconds},
                    {"shard", Json::array({duel.shard.index, duel.shard.count})}};
    json["sweeps"] = toJsonArray(balance.options.sweeps, [](const ParameterSweep& sweep) {
        return Json{{"key", sweep.path}, {"from", sweep.from}, {"to", sweep.to}, {"step", sweep.step}};
    });
    json["points"] = toJsonArray(balance.points, [](const BalanceSweepPoint& point) { return toResultJson(point); });
    if (const auto& target = balance.winRateSearch)
        json["target"] = {{"wanted", target->requestedWinRate},
                          {"value", target->value},
                          {"win_rate", roundForResults(target->winRate)},
                          {"reached", target->targetWithinConfidenceInterval}};
}

} // namespace

std::string formatResultsJson(const Findings& findings) {
    Json json{{"format", resultsFormatVersion}, {"enemy", findings.enemy}, {"fingerprint", findings.fingerprint}};
    if (findings.fairnessResult) add(json, *findings.fairnessResult);
    if (findings.cheeseResult) add(json, *findings.cheeseResult);
    if (findings.balanceResult) add(json, *findings.balanceResult);
    if (findings.difficultyCurve)
        json["rooms"] = toJsonArray(findings.difficultyCurve->rooms, [](const CurveRoom& room) {
            Json entry{{"room", room.name},
                       {"enemies", room.enemies},
                       {"deaths_per_clear", toResultJson(room.deathsPerClear())}};
            addDuelStatsJson(entry, room.stats);
            return entry;
        });
    json["warnings"] = toJsonArray(findings.warnings(), [](const LabWarning& warning) {
        return Json{{"kind", nameOf(warning.kind)}, {"subject", warning.subject}, {"text", warning.text}};
    });
    if (findings.baselineChanges)
        json["changes"] = toJsonArray(*findings.baselineChanges, [](const Findings::BaselineChange& change) {
            return Json{
                {"figure", change.metric}, {"before", change.before}, {"now", change.now}, {"worse", change.worse}};
        });
    if (!findings.replayPathsByName.empty()) json["replays"] = findings.replayPathsByName;
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string computeContentFingerprint(const Content& content) {
    Data data = content.data();
    std::string text = toToml(content.room());
    for (const TunableOwner owner : listTunableOwners(data))
        text += nameOf(owner, data) + (owner.role == TunableOwner::Role::Tree ? toToml(data.trees[owner.tree])
                                                                              : toToml(describe(owner, data)));
    std::uint64_t hash = 0;
    for (const char letter : text) hash = hashCombine(hash, static_cast<unsigned char>(letter));
    return fmt::format("{:016x}", hash);
}

} // namespace ledgehound
