#include "support/paths.hpp"
#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/lab/duel/balance.hpp>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <future>
#include <set>
#include <thread>

namespace ledgehound::duel_test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;

ArchetypeId kindOf(std::string_view id) { return testData().findEnemy(id); }

Content groundFor(std::string_view id, const Data& data = testData()) {
    return {data, makeDuelArena(data, {kindOf(id)})};
}

Content shippedRoom(const std::string& name) {
    Diagnostics diagnostics;
    return {testData(), loadRoom(sourcePath("tests/data/rooms/" + name + ".toml"), {}, diagnostics).value()};
}

/// Against a hunter that lasts long enough to be a match for the bot.
Content toughHunter() {
    Data data = testData();
    data.enemies[kindOf("hunter").index()].health.hp = 30;
    data.player.health.hp = 3;
    return groundFor("hunter", data);
}

DuelSeriesResult duel(const Content& content, std::string_view id, const DuelOptions& options) {
    LabJob job;
    return runDuels(content, {kindOf(id)}, options, job).value();
}

BalanceResult study(const Content& content, std::string_view id, const BalanceOptions& options) {
    EXPECT_EQ(findBalanceOptionsError(options, content.data()), std::nullopt);
    LabJob job;
    BalanceResult balance = analyzeBalance(content, {kindOf(id)}, options, job).value();
    EXPECT_EQ(job.progress(), 1);
    return balance;
}

const DuelStats::AttackStats& rowOf(const DuelStats& stats, std::string_view ability) {
    return stats.attacks.at(static_cast<std::size_t>(
        std::ranges::find(stats.attacks, ability, &DuelStats::AttackStats::ability) - stats.attacks.begin()));
}

TEST(DuelStats, GivesWilsonsInterval) {
    const auto expect = [](std::int64_t wins, std::int64_t runs, Range known) {
        const Range interval = DuelStats{.runs = runs, .wins = wins}.winRateInterval();
        EXPECT_NEAR(interval.min, known.min, 1e-4);
        EXPECT_NEAR(interval.max, known.max, 1e-4);
    };
    // From Newcombe's comparison of seven methods, 1998.
    expect(81, 263, {0.2553, 0.3662});
    expect(15, 148, {0.0624, 0.1605});
    expect(0, 20, {0, 0.1611});
    expect(29, 29, {0.8830, 1});
    expect(0, 0, {0, 1});
}

TEST(DuelStats, GivesQuantilesOfTheWins) {
    const DuelStats stats{.runs = 9, .wins = 5, .killTickHistogram = {{60, 2}, {120, 1}, {600, 2}}};
    EXPECT_EQ(stats.killSecondsQuantile(0), 1);
    EXPECT_EQ(stats.killSecondsQuantile(0.5), 2);
    EXPECT_EQ(stats.killSecondsQuantile(1), 10);
    EXPECT_EQ(DuelStats{.runs = 3}.killSecondsQuantile(0.5), std::nullopt);
}

TEST(Duel, TheAverageBotBeatsEverySmallEnemy) {
    for (const EnemyDef& def : testData().enemies)
        if (def.boss.phases.empty()) {
            EXPECT_GE(duel(groundFor(def.id), def.id, {.runs = 10, .evidenceReplays = false}).stats.wins, 9) << def.id;
        }
}

TEST(Duel, BetterSkillsBeatTheWardenMoreOftenInItsArena) {
    const BalanceResult balance = study(shippedRoom("arena"), "warden",
                                        {.duel = {.runs = 40, .evidenceReplays = false},
                                         .skills = {BotSkill::Expert, BotSkill::Novice, BotSkill::Average}});
    ASSERT_EQ(balance.points.size(), 3U);
    EXPECT_LT(balance.points[0].stats.wins, balance.points[1].stats.wins);
    EXPECT_LT(balance.points[1].stats.wins, balance.points[2].stats.wins);
    EXPECT_GT(rowOf(balance.points[2].stats, "fan").uses, 0);
}

TEST(Duel, TheBotCrossesSpikesAndClimbsToItsEnemy) {
    RoomDef room = roomFromGrid("########################\n"
                                "#......................#\n"
                                "#......................#\n"
                                "#......................#\n"
                                "#................#H#####\n"
                                "#.................H....#\n"
                                "#.................H....#\n"
                                "#.................H....#\n"
                                "#.................H....#\n"
                                "#...........############\n"
                                "#.P.........############\n"
                                "#####^^#################\n"
                                "########################\n");
    room.actors.push_back({.id = "shooter", .at = {22, 9}});
    const DuelSeriesResult result = duel({testData(), room}, "shooter", {.runs = 10, .seconds = 30});
    EXPECT_EQ(result.stats.wins, 10);
    EXPECT_EQ(rowOf(result.stats, "(terrain)").hits, 0);
    EXPECT_EQ(result.evidenceReplays.at(0).recording.start.room().playerStart, room.playerStart);
}

TEST(Duel, DamageGoesToTheAbilityThatDealtIt) {
    // Each deals its own amount, so a hit in the wrong row shows in the sum.
    Data data = toughHunter().data();
    data.player.health.hp = 50;
    EnemyDef& hunter = data.enemies[kindOf("hunter").index()];
    hunter.body.contactDamageSpec.damage = 0.007;
    for (double damage = 0.1; AbilityDef & ability : hunter.abilities) {
        ability.params.payload.damage = damage += 0.011;
        if (ability.params.effect == AbilityEffect::Projectile) ability.params.speed = 1.5;
    }
    const DuelStats stats = duel(groundFor("hunter", data), "hunter", {.runs = 40, .skill = BotSkill::Novice}).stats;
    for (const auto& [name, parts] : {std::pair{"bite", 111}, {"pounce", 122}, {"spit", 133}, {"(contact)", 7}}) {
        EXPECT_GT(rowOf(stats, name).hits, 0) << name;
        EXPECT_EQ(rowOf(stats, name).damage, parts * rowOf(stats, name).hits) << name;
    }
    EXPECT_EQ(rowOf(stats, "bite").weightFraction, 0.5);
}

TEST(Duel, ShardsAddUpToTheWhole) {
    const Content content = toughHunter();
    for (const int count : {3, 12}) {
        DuelStats sum;
        for (int index = 1; index <= count; ++index)
            sum.add(duel(content, "hunter", {.runs = 10, .shard = {index, count}, .evidenceReplays = false}).stats);
        EXPECT_EQ(sum, duel(content, "hunter", {.runs = 10}).stats);
    }
}

TEST(Duel, OneThreadEqualsMany) {
    const tbb::global_control limit{tbb::global_control::max_allowed_parallelism, 4};
    const auto with = [](int threads) {
        return tbb::task_arena{threads}.execute([] { return duel(toughHunter(), "hunter", {.runs = 24}); });
    };
    const DuelSeriesResult one = with(1);
    const DuelSeriesResult many = with(4);
    EXPECT_EQ(one.stats, many.stats);
    EXPECT_EQ(one.evidenceReplays.at(0).recording.checksums, many.evidenceReplays.at(0).recording.checksums);
}

TEST(Duel, ReplaysShowWhatTheyClaimAfterBeingSaved) {
    std::vector<EvidenceReplay> evidenceReplays =
        duel(toughHunter(), "hunter", {.runs = 30, .skill = BotSkill::Novice}).evidenceReplays;
    evidenceReplays.push_back(duel(shippedRoom("arena"), "warden", {.runs = 1, .seconds = 5}).evidenceReplays.at(0));
    ASSERT_THAT(evidenceReplays, ElementsAre(Field(&EvidenceReplay::name, "win"), Field(&EvidenceReplay::name, "loss"),
                                             Field(&EvidenceReplay::name, "draw")));
    const TempFolder tempFolder;
    for (const EvidenceReplay& evidence : evidenceReplays) {
        Diagnostics diagnostics;
        ASSERT_TRUE(writeReplay(tempFolder.path() / "evidence", {{evidence.recording}}, diagnostics));
        const Recording loaded = loadReplay(tempFolder.path() / "evidence", diagnostics).value().runs.at(0);
        EXPECT_EQ(findFirstDesyncTick(loaded), std::nullopt);
        Simulation simulation = loaded.begin();
        while (simulation.state().tick < loaded.length()) loaded.replayTick(simulation);
        EXPECT_EQ(simulation.state().enemies.front().alive(), evidence.name != "win");
        EXPECT_EQ(simulation.state().player.alive(), evidence.name != "loss");
    }
    EXPECT_THAT(duel(toughHunter(), "hunter", {.runs = 1, .evidenceReplays = false}).evidenceReplays, IsEmpty());
}

TEST(Duel, CanBeCancelledWhileItRuns) {
    LabJob job;
    const auto canceller = std::async(std::launch::async, [&] {
        while (job.progress() == 0) std::this_thread::yield();
        job.cancel();
    });
    EXPECT_FALSE(analyzeBalance(toughHunter(), {kindOf("hunter")}, {.duel = {.runs = 1000000}}, job));
    EXPECT_LT(job.progress(), 1);
}

TEST(Balance, MoreHpOrDamageLowersTheWinRate) {
    const BalanceResult balance =
        study(toughHunter(), "hunter",
              {.duel = {.runs = 40},
               .skills = {BotSkill::Novice},
               .sweeps = {{"hunter.health.hp", 30, 12, 18}, {"hunter.ability.bite.damage", 0.5, 3, 2.5}}});
    ASSERT_EQ(balance.points.size(), 4U);
    EXPECT_THAT(balance.points[1].values, ElementsAre(12, 3));
    const auto wins = [&](std::size_t point) { return balance.points[point].stats.wins; };
    EXPECT_GT(wins(0), wins(1));
    EXPECT_GT(wins(2), wins(3));
    EXPECT_GT(wins(1), wins(3));
    std::set<std::string> names;
    for (const EvidenceReplay& evidence : balance.evidenceReplays) EXPECT_TRUE(names.insert(evidence.name).second);
    EXPECT_TRUE(names.contains("novice-win-12-0.5"));
}

TEST(Balance, StepsDoNotDrift) {
    const BalanceResult balance =
        study(groundFor("walker"), "walker",
              {.duel = {.runs = 1}, .sweeps = {{"walker.ability.swipe.windup", 0.1, 0.7, 0.1}}});
    ASSERT_EQ(balance.points.size(), 7U);
    EXPECT_EQ(balance.points[2].values[0], 0.3);
    EXPECT_EQ(balance.points[6].values[0], 0.7);
}

TEST(Balance, FindsATargetWhetherTheRateFallsOrRises) {
    for (const ParameterSweep& sweep :
         {ParameterSweep{"hunter.health.hp", 2, 64, 2}, ParameterSweep{"player.health.hp", 1, 12, 1}}) {
        const BalanceResult balance =
            study(toughHunter(), "hunter",
                  {.duel = {.runs = 30}, .skills = {BotSkill::Novice}, .sweeps = {sweep}, .targetWinRate = 0.5});
        EXPECT_TRUE(balance.winRateSearch.value().targetWithinConfidenceInterval) << sweep.path;
        EXPECT_GT(balance.winRateSearch.value().value, sweep.from);
        EXPECT_LT(balance.winRateSearch.value().value, sweep.to);
        EXPECT_LE(balance.points.size(), 7U);
    }
    const BalanceResult hopeless =
        study(groundFor("walker"), "walker",
              {.duel = {.runs = 20}, .sweeps = {{"walker.health.hp", 1, 3, 1}}, .targetWinRate = 0.1});
    EXPECT_FALSE(hopeless.winRateSearch.value().targetWithinConfidenceInterval);
}

TEST(Balance, SaysWhatIsWrongWithItsOptions) {
    const auto expect = [](const BalanceOptions& options, const std::string& words) {
        EXPECT_THAT(findBalanceOptionsError(options, testData()), Optional(HasSubstr(words)));
    };
    const ParameterSweep hp{"hunter.health.hp", 1, 9, 1};
    expect({.sweeps = {{"hunter.helth.hp", 1, 2, 1}}}, "did you mean 'hunter.health.hp'");
    expect({.sweeps = {{"hunter.body.size", 1, 2, 1}}}, "not a number");
    expect({.sweeps = {{hp.path, -1, 2, 1}}}, "not -1");
    expect({.sweeps = {{hp.path, 1, 2, 0}}}, "steps of 0");
    expect({.sweeps = {{hp.path, 1, 9, 1e-6}}}, "take longer steps");
    expect({.sweeps = {{"hunter.ability.bite.priority", 1, 2, 0.5}}}, "whole number");
    expect({.sweeps = {{"hunter.ability.bite.range_radius", 0, 1, 1}}}, "could never be chosen");
    expect({.sweeps = {hp, hp}}, "twice");
    expect({.sweeps = {hp, hp, hp}}, "at most 2");
    expect({.targetWinRate = 0.5}, "exactly one sweep");
    expect({.duel = {.shard = {1, 2}}, .sweeps = {hp}, .targetWinRate = 0.5}, "shards");
    expect({.duel = {.shard = {3, 2}}}, "no shard 3 of 2");
}

TEST(Balance, WarnsOfUnusedAttacksAndOfDrawsButNotFromAShard) {
    Data data = toughHunter().data();
    data.enemies[kindOf("hunter").index()].abilities.back().params.triggerRange.offset = {0, 9};
    const Content content = groundFor("hunter", data);
    EXPECT_THAT(study(content, "hunter", {.duel = {.runs = 20}}).warnings,
                ElementsAre(Field(&LabWarning::subject, "hunter.ability.spit")));
    EXPECT_THAT(study(content, "hunter", {.duel = {.runs = 40, .shard = {1, 2}}}).warnings, IsEmpty());
    EXPECT_THAT(study(content, "hunter", {.duel = {.runs = 20, .seconds = 1}}).warnings,
                ElementsAre(Field(&LabWarning::kind, LabWarningKind::NotTried)));
}

} // namespace
} // namespace ledgehound::duel_test
