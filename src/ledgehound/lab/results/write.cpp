#include <ledgehound/core/hasher.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/io/write_toml.hpp>
#include <ledgehound/lab/dodge_names.hpp>
#include <ledgehound/lab/results/results_file.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double value) { return std::round(value * 1e4) / 1e4 + 0.0; }
Json jsonOf(std::optional<double> value) { return value ? Json(rounded(*value)) : Json(); }
Json jsonOf(Vec2 point) { return Json::array({rounded(point.x), rounded(point.y)}); }

template <class Items, class Write> Json each(const Items& items, Write write) {
    Json all = Json::array();
    for (const auto& item : items) all.push_back(write(item));
    return all;
}

void add(Json& json, const Fairness& fairness) {
    const auto placeJson = [](const FairPlace& place) {
        return Json{{"offset", jsonOf(place.offset)},
                    {"hits", place.hits},
                    {"react_seconds", jsonOf(place.reactSeconds)},
                    {"punish_seconds", rounded(place.punishSeconds)},
                    {"moves", namesIn(place.dodges)}};
    };
    json["human_reaction"] = fairness.humanReaction;
    json["attacks"] = each(fairness.attacks, [&](const AttackFairness& attack) {
        return Json{{"ability", attack.ability},
                    {"dodgeable", attack.dodgeable},
                    {"react_seconds", jsonOf(attack.reactSeconds)},
                    {"punish_seconds", rounded(attack.punishSeconds)},
                    {"moves", namesIn(attack.dodges)},
                    {"windup", attack.windup},
                    {"worst_place", jsonOf(attack.worstPlace)},
                    {"places", each(attack.places, placeJson)}};
    });
    json["coverage"]["fair"] = fairness.coverage;
}

void add(Json& json, const Cheese& cheese) {
    const auto perchJson = [&](const Perch& perch) {
        return Json{{"x", rounded(perch.at.x)},
                    {"y", rounded(perch.at.y)},
                    {"from", jsonOf(perch.from)},
                    {"to", jsonOf(perch.to)},
                    {"witness", perch.witness ? Json(cheese.witnesses[*perch.witness].name) : Json()}};
    };
    json["safe_spots"] = each(cheese.safeSpots, [&](const SafeSpot& spot) {
        Json entry = perchJson(spot.where);
        entry["hits_back"] = spot.hitsBack;
        return entry;
    });
    json["traps"] = each(cheese.traps, perchJson);
    json["stuck"] = each(cheese.stuck, perchJson);
    json["coverage"]["cheese"] = cheese.coverage;
}

void addSums(Json& json, const DuelTally& tally) {
    json["runs"] = tally.runs;
    json["player_wins"] = tally.wins;
    json["player_losses"] = tally.losses;
    json["draws"] = tally.draws();
    json["win_rate"] = rounded(tally.winRate());
    json["win_rate_95"] = jsonOf(Vec2{tally.winInterval().min, tally.winInterval().max});
    json["median_kill_seconds"] = jsonOf(tally.killSeconds(0.5));
    json["damage_per_run"] = rounded(tally.damagePerRun());
}

Json jsonOf(const BalancePoint& point) {
    const DuelTally& tally = point.tally;
    Json json{{"skill", nameOf(point.skill)}, {"values", point.values}};
    addSums(json, tally);
    json["attacks"] = each(tally.attacks, [&](const DuelTally::Attack& attack) {
        return Json{{"ability", attack.ability},
                    {"uses", attack.uses},
                    {"hits", attack.hits},
                    {"damage", static_cast<double>(attack.damage) / DuelTally::partsOfHp},
                    {"share", rounded(tally.shareOf(attack))},
                    {"weight_share", attack.weightShare ? Json(*attack.weightShare) : Json()}};
    });
    json["kill_ticks"] = each(tally.killTicks, [](const auto& kills) {
        return Json::array({kills.first, kills.second});
    });
    return json;
}

void add(Json& json, const Balance& balance) {
    DuelTally all = balance.points.empty() ? DuelTally{} : balance.points.front().tally;
    for (std::size_t index = 1; index < balance.points.size(); ++index) all.add(balance.points[index].tally);
    addSums(json, all);
    const DuelOptions& duel = balance.options.duel;
    json["duel"] = {{"runs", duel.runs},
                    // As text, since many readers of JSON keep only 53 bits of a number.
                    {"seed", fmt::to_string(duel.seed)},
                    {"seconds", duel.seconds},
                    {"shard", Json::array({duel.shard.index, duel.shard.count})}};
    json["sweeps"] = each(balance.options.sweeps, [](const Sweep& sweep) {
        return Json{{"key", sweep.path}, {"from", sweep.from}, {"to", sweep.to}, {"step", sweep.step}};
    });
    json["points"] = each(balance.points, [](const BalancePoint& point) { return jsonOf(point); });
    if (const auto& target = balance.target)
        json["target"] = {{"wanted", target->wanted},
                          {"value", target->value},
                          {"win_rate", rounded(target->winRate)},
                          {"reached", target->reached}};
}

} // namespace

std::string resultsJson(const Findings& findings) {
    Json json{{"format", resultsFormat}, {"enemy", findings.enemy}, {"fingerprint", findings.fingerprint}};
    if (findings.fairness) add(json, *findings.fairness);
    if (findings.cheese) add(json, *findings.cheese);
    if (findings.balance) add(json, *findings.balance);
    json["warnings"] = each(findings.warnings(), [](const LabWarning& warning) {
        return Json{{"kind", nameOf(warning.concern)}, {"subject", warning.subject}, {"text", warning.text}};
    });
    if (findings.drifts)
        json["changes"] = each(*findings.drifts, [](const Findings::Drift& drift) {
            return Json{{"figure", drift.figure}, {"before", drift.before}, {"now", drift.now}, {"worse", drift.worse}};
        });
    if (!findings.replays.empty()) json["replays"] = findings.replays;
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string fingerprintOf(const Content& content) {
    Data data = content.data();
    std::string text = tomlOf(content.room());
    for (const Owner owner : ownersOf(data))
        text += nameOf(owner, data) +
                (owner.role == Owner::Role::Tree ? tomlOf(data.trees[owner.tree]) : tomlOf(describe(owner, data)));
    std::uint64_t hash = 0;
    for (const char letter : text) hash = hashed(hash, static_cast<unsigned char>(letter));
    return fmt::format("{:016x}", hash);
}

} // namespace ledgehound
