#include <ledgehound/io/levels/document.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/lab/results/results_file.hpp>

#include <fmt/format.h>

#include <charconv>

namespace ledgehound {
namespace {

using levels::Value;

constexpr int most = 1'000'000'000;

const Value& need(const Value& object, std::string_view key) {
    if (!object[key].exists()) object.refuse(fmt::format("'{}' is missing, so this is not a result of the lab", key));
    return object[key];
}

std::int64_t countOf(const Value& place, double number) {
    if (!(number >= 0 && number <= 1e14)) place.refuse(fmt::format("{} is not a count", number));
    return std::llround(number);
}
std::int64_t countIn(const Value& object, std::string_view key, double scale = 1) {
    return countOf(object[key], need(object, key).number() * scale);
}

std::optional<double> numberIfAny(const Value& value) {
    return value.exists() ? std::optional{value.number()} : std::nullopt;
}

Fairness readFairness(const Value& root) {
    Fairness fairness;
    for (const Value& attack : root["attacks"].items)
        fairness.attacks.push_back({.ability = need(attack, "ability").text,
                                    .dodgeable = need(attack, "dodgeable").text == "true",
                                    .reactSeconds = numberIfAny(attack["react_seconds"]),
                                    .punishSeconds = attack["punish_seconds"].number()});
    return fairness;
}

Cheese readCheese(const Value& root) {
    const auto perchOf = [](const Value& at) { return Perch{at["from"].pair(), at["to"].pair(), at.pair("x", "y")}; };
    Cheese cheese;
    for (const Value& spot : root["safe_spots"].items)
        cheese.safeSpots.push_back({perchOf(spot), spot["hits_back"].text == "true"});
    for (const Value& trap : root["traps"].items) cheese.traps.push_back(perchOf(trap));
    for (const Value& place : root["stuck"].items) cheese.stuck.push_back(perchOf(place));
    return cheese;
}

BalancePoint readPoint(const Value& point, std::size_t sweeps) {
    const auto skill = enumNamed<Skill>(need(point, "skill").text);
    if (!skill) point["skill"].refuse(fmt::format("there is no skill '{}'", point["skill"].text));
    if (point["values"].numbers.size() != sweeps) point.refuse("a point needs one value for each sweep");
    DuelTally tally{countIn(point, "runs"), countIn(point, "player_wins"), countIn(point, "player_losses")};
    if (tally.wins + tally.losses > tally.runs) point.refuse("it has more wins and losses than runs");
    for (const Value& kills : point["kill_ticks"].items)
        tally.killTicks[static_cast<Tick>(std::min<std::int64_t>(countOf(kills, kills.pair().x), most))] =
            countOf(kills, kills.pair().y);
    for (const Value& attack : point["attacks"].items)
        tally.attacks.push_back({need(attack, "ability").text, numberIfAny(attack["weight_share"]),
                                 countIn(attack, "uses"), countIn(attack, "hits"),
                                 countIn(attack, "damage", DuelTally::partsOfHp)});
    return {point["values"].numbers, *skill, std::move(tally)};
}

Balance readBalance(const Value& root) {
    Balance balance{root["enemy"].text};
    const Value& duel = need(root, "duel");
    DuelOptions& options = balance.options.duel;
    options.runs = need(duel, "runs").whole(1, most);
    options.seconds = need(duel, "seconds").number();
    const std::string& seed = need(duel, "seed").text;
    std::from_chars(seed.data(), seed.data() + seed.size(), options.seed);
    const Vec2 shard = need(duel, "shard").pair();
    if (!(shard.x >= 1 && shard.x <= shard.y && shard.y <= most)) duel["shard"].refuse("this is no shard");
    options.shard = {static_cast<int>(shard.x), static_cast<int>(shard.y)};

    for (const Value& sweep : root["sweeps"].items)
        balance.options.sweeps.push_back(
            {need(sweep, "key").text, sweep["from"].number(), sweep["to"].number(), sweep["step"].number()});
    std::vector<Skill>& skills = balance.options.skills = {};
    for (const Value& point : root["points"].items) {
        balance.points.push_back(readPoint(point, balance.options.sweeps.size()));
        if (std::ranges::count(skills, balance.points.back().skill) == 0) skills.push_back(balance.points.back().skill);
    }
    return balance;
}

} // namespace

std::optional<Findings> loadResults(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto text = readText(file, diagnostics);
    if (!text) return std::nullopt;
    try {
        const Value root = levels::parseJson(std::make_shared<const levels::File>(levels::File{file, *text}));
        if (const int format = need(root, "format").whole(1, most); format > resultsFormat)
            root["format"].refuse(fmt::format("format {} is newer than this program's {}", format, resultsFormat));
        Findings findings{.enemy = need(root, "enemy").text, .fingerprint = root["fingerprint"].text};
        if (root["attacks"].exists()) findings.fairness = readFairness(root);
        if (root["safe_spots"].exists()) findings.cheese = readCheese(root);
        if (root["points"].exists()) findings.balance = readBalance(root);
        return findings;
    } catch (const levels::Refusal& refusal) {
        diagnostics.error(refusal.source, refusal.what());
        return std::nullopt;
    }
}

} // namespace ledgehound
