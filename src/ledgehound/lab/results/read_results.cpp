#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/import/json_node.hpp>
#include <ledgehound/lab/results/results_file.hpp>

#include <fmt/format.h>

#include <charconv>

namespace ledgehound {
namespace {

using levels::JsonNode;

constexpr int maxResultInteger = 1'000'000'000;

const JsonNode& requireResultKey(const JsonNode& object, std::string_view key) {
    if (!object[key].exists())
        object.throwError(fmt::format("'{}' is missing, so this is not a result of the lab", key));
    return object[key];
}

std::int64_t toCheckedCount(const JsonNode& place, double number) {
    if (!(number >= 0 && number <= 1e14)) place.throwError(fmt::format("{} is not a count", number));
    return std::llround(number);
}
std::int64_t readCount(const JsonNode& object, std::string_view key, double scale = 1) {
    return toCheckedCount(object[key], requireResultKey(object, key).asNumber() * scale);
}

std::optional<double> readOptionalNumber(const JsonNode& value) {
    return value.exists() ? std::optional{value.asNumber()} : std::nullopt;
}

FairnessResult readFairness(const JsonNode& root) {
    FairnessResult fairness;
    fairness.hasVerdicts = root["timing_error"].exists();
    for (const JsonNode& attack : root["attacks"].items) {
        const auto verdict = parseEnum<FairnessVerdict>(attack["verdict"].text);
        const JsonNode& dodgeable = verdict ? attack["dodgeable"] : requireResultKey(attack, "dodgeable");
        fairness.attacks.push_back(
            {.ability = requireResultKey(attack, "ability").text,
             .verdict = verdict.value_or(FairnessVerdict::Unknown),
             .dodgeable = dodgeable.exists() ? std::optional{dodgeable.text == "true"} : std::nullopt,
             .maxReactionSeconds = readOptionalNumber(attack["react_seconds"]),
             .punishWindowSeconds = attack["punish_seconds"].asNumber()});
    }
    return fairness;
}

CheeseResult readCheese(const JsonNode& root) {
    const auto readFloorSpan = [](const JsonNode& at) {
        return FloorSpan{at["from"].asVec2(), at["to"].asVec2(), at.asVec2("x", "y")};
    };
    CheeseResult cheese;
    for (const JsonNode& spot : root["safe_spots"].items)
        cheese.safeSpots.push_back({readFloorSpan(spot), spot["hits_back"].text == "true"});
    for (const JsonNode& trap : root["traps"].items) cheese.enemyTrapSpans.push_back(readFloorSpan(trap));
    for (const JsonNode& place : root["stuck"].items) cheese.playerStuckSpans.push_back(readFloorSpan(place));
    cheese.hasSearchedFreeKills = root["free_kills"].exists();
    for (const JsonNode& kill : root["free_kills"].items)
        cheese.freeKills.push_back(
            {parseEnum<FreeKillKind>(kill["kind"].text).value_or(FreeKillKind::DeadZone), kill.asVec2("x", "y")});
    return cheese;
}

BalanceSweepPoint readBalancePoint(const JsonNode& point, std::size_t sweeps) {
    const auto skill = parseEnum<BotSkill>(requireResultKey(point, "skill").text);
    if (!skill) point["skill"].throwError(fmt::format("there is no skill '{}'", point["skill"].text));
    if (point["values"].numbers.size() != sweeps) point.throwError("a point needs one value for each sweep");
    DuelStats stats{readCount(point, "runs"), readCount(point, "player_wins"), readCount(point, "player_losses")};
    if (stats.wins + stats.losses > stats.runs) point.throwError("it has more wins and losses than runs");
    for (const JsonNode& kills : point["kill_ticks"].items)
        stats.killTickHistogram[static_cast<Tick>(std::min<std::int64_t>(
            toCheckedCount(kills, kills.asVec2().x), maxResultInteger))] = toCheckedCount(kills, kills.asVec2().y);
    for (const JsonNode& attack : point["attacks"].items)
        stats.attacks.push_back({requireResultKey(attack, "ability").text, readOptionalNumber(attack["weight_share"]),
                                 readCount(attack, "uses"), readCount(attack, "hits"),
                                 readCount(attack, "damage", DuelStats::damageUnitsPerHp)});
    return {point["values"].numbers, *skill, std::move(stats)};
}

BalanceResult readBalance(const JsonNode& root) {
    BalanceResult balance{root["enemy"].text};
    const JsonNode& duel = requireResultKey(root, "duel");
    DuelOptions& options = balance.options.duel;
    options.runs = requireResultKey(duel, "runs").asInt(1, maxResultInteger);
    options.seconds = requireResultKey(duel, "seconds").asNumber();
    const std::string& seed = requireResultKey(duel, "seed").text;
    std::from_chars(seed.data(), seed.data() + seed.size(), options.seed);
    const Vec2 shard = requireResultKey(duel, "shard").asVec2();
    if (!(shard.x >= 1 && shard.x <= shard.y && shard.y <= maxResultInteger))
        duel["shard"].throwError("this is no shard");
    options.shard = {static_cast<int>(shard.x), static_cast<int>(shard.y)};

    for (const JsonNode& sweep : root["sweeps"].items)
        balance.options.sweeps.push_back({requireResultKey(sweep, "key").text, sweep["from"].asNumber(),
                                          sweep["to"].asNumber(), sweep["step"].asNumber()});
    std::vector<BotSkill>& skills = balance.options.skills = {};
    for (const JsonNode& point : root["points"].items) {
        balance.points.push_back(readBalancePoint(point, balance.options.sweeps.size()));
        if (std::ranges::count(skills, balance.points.back().skill) == 0) skills.push_back(balance.points.back().skill);
    }
    return balance;
}

} // namespace

std::optional<Findings> loadLabResults(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto text = readText(file, diagnostics);
    if (!text) return std::nullopt;
    try {
        const JsonNode root =
            levels::parseJson(std::make_shared<const levels::SourceFile>(levels::SourceFile{file, *text}));
        if (const int format = requireResultKey(root, "format").asInt(1, maxResultInteger);
            format > resultsFormatVersion)
            root["format"].throwError(
                fmt::format("format {} is newer than this program's {}", format, resultsFormatVersion));
        Findings findings{.enemy = requireResultKey(root, "enemy").text, .fingerprint = root["fingerprint"].text};
        if (root["attacks"].exists()) findings.fairnessResult = readFairness(root);
        if (root["safe_spots"].exists()) findings.cheeseResult = readCheese(root);
        if (root["points"].exists()) findings.balanceResult = readBalance(root);
        return findings;
    } catch (const levels::ImportError& importError) {
        diagnostics.error(importError.source, importError.what());
        return std::nullopt;
    }
}

} // namespace ledgehound
