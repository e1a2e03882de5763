#include "support/paths.hpp"
#include "support/scratch.hpp"
#include "support/stage.hpp"

#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/lab/balance.hpp>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <set>
#include <thread>

namespace ledgehound::duel_test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;

KindId kindOf(std::string_view id) { return testData().findEnemy(id); }

Content groundFor(std::string_view id, const Data& data = testData()) {
    return {data, duellingGround(data, kindOf(id))};
}

Content shippedRoom(const std::string& name) {
    Diagnostics diagnostics;
    return {testData(), loadRoom(inSource("tests/data/rooms/" + name + ".toml"), {}, diagnostics).value()};
}

/// Against a hunter that lasts long enough to be a match for the bot.
Content toughHunter() {
    Data data = testData();
    data.enemies[kindOf("hunter").index()].health.hp = 30;
    data.player.health.hp = 3;
    return groundFor("hunter", data);
}

Duel duel(const Content& content, std::string_view id, const DuelOptions& options) {
    LabJob job;
    return fightDuels(content, kindOf(id), options, job).value();
}

Balance study(const Content& content, std::string_view id, const BalanceOptions& options) {
    EXPECT_EQ(faultOf(options, content.data()), std::nullopt);
    LabJob job;
    Balance balance = studyBalance(content, kindOf(id), options, job).value();
    EXPECT_EQ(job.progress(), 1);
    return balance;
}

const DuelTally::Attack& rowOf(const DuelTally& tally, std::string_view ability) {
    return tally.attacks.at(static_cast<std::size_t>(
        std::ranges::find(tally.attacks, ability, &DuelTally::Attack::ability) - tally.attacks.begin()));
}

TEST(DuelTally, GivesWilsonsInterval) {
    const auto expect = [](std::int64_t wins, std::int64_t runs, Range known) {
        const Range interval = DuelTally{.runs = runs, .wins = wins}.winInterval();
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

TEST(DuelTally, GivesQuantilesOfTheWins) {
    const DuelTally tally{.runs = 9, .wins = 5, .killTicks = {{60, 2}, {120, 1}, {600, 2}}};
    EXPECT_EQ(tally.killSeconds(0), 1);
    EXPECT_EQ(tally.killSeconds(0.5), 2);
    EXPECT_EQ(tally.killSeconds(1), 10);
    EXPECT_EQ(DuelTally{.runs = 3}.killSeconds(0.5), std::nullopt);
}

TEST(Duel, TheAverageBotBeatsEverySmallEnemy) {
    for (const EnemyDef& def : testData().enemies)
        if (def.boss.phases.empty()) {
            EXPECT_GE(duel(groundFor(def.id), def.id, {.runs = 10, .witnesses = false}).tally.wins, 9) << def.id;
        }
}

TEST(Duel, BetterSkillsBeatTheWardenMoreOftenInItsArena) {
    const Balance balance =
        study(shippedRoom("arena"), "warden",
              {.duel = {.runs = 40, .witnesses = false}, .skills = {Skill::Expert, Skill::Novice, Skill::Average}});
    ASSERT_EQ(balance.points.size(), 3U);
    EXPECT_LT(balance.points[0].tally.wins, balance.points[1].tally.wins);
    EXPECT_LT(balance.points[1].tally.wins, balance.points[2].tally.wins);
    EXPECT_GT(rowOf(balance.points[2].tally, "fan").uses, 0);
}

TEST(Duel, TheBotCrossesSpikesAndClimbsToItsFoe) {
    RoomDef room = roomOf("########################\n"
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
    const Duel result = duel({testData(), room}, "shooter", {.runs = 10, .seconds = 30});
    EXPECT_EQ(result.tally.wins, 10);
    EXPECT_EQ(rowOf(result.tally, "(terrain)").hits, 0);
    EXPECT_EQ(result.witnesses.at(0).recording.start.room().playerStart, room.playerStart);
}

TEST(Duel, DamageGoesToTheAbilityThatDealtIt) {
    // Each deals its own amount, so a hit in the wrong row shows in the sum.
    Data data = toughHunter().data();
    data.player.health.hp = 50;
    EnemyDef& hunter = data.enemies[kindOf("hunter").index()];
    hunter.body.contact.damage = 0.007;
    for (double damage = 0.1; AbilityDef & ability : hunter.abilities) {
        ability.technique.blow.damage = damage += 0.011;
        if (ability.technique.effect == Effect::Projectile) ability.technique.speed = 1.5;
    }
    const DuelTally tally = duel(groundFor("hunter", data), "hunter", {.runs = 40, .skill = Skill::Novice}).tally;
    for (const auto& [name, parts] : {std::pair{"bite", 111}, {"pounce", 122}, {"spit", 133}, {"(contact)", 7}}) {
        EXPECT_GT(rowOf(tally, name).hits, 0) << name;
        EXPECT_EQ(rowOf(tally, name).damage, parts * rowOf(tally, name).hits) << name;
    }
    EXPECT_EQ(rowOf(tally, "bite").weightShare, 0.5);
}

TEST(Duel, ShardsAddUpToTheWhole) {
    const Content content = toughHunter();
    for (const int count : {3, 12}) {
        DuelTally sum;
        for (int index = 1; index <= count; ++index)
            sum.add(duel(content, "hunter", {.runs = 10, .shard = {index, count}, .witnesses = false}).tally);
        EXPECT_EQ(sum, duel(content, "hunter", {.runs = 10}).tally);
    }
}

TEST(Duel, OneThreadEqualsMany) {
    const tbb::global_control limit{tbb::global_control::max_allowed_parallelism, 4};
    const auto with = [](int threads) {
        return tbb::task_arena{threads}.execute([] { return duel(toughHunter(), "hunter", {.runs = 24}); });
    };
    const Duel one = with(1);
    const Duel many = with(4);
    EXPECT_EQ(one.tally, many.tally);
    EXPECT_EQ(one.witnesses.at(0).recording.checks, many.witnesses.at(0).recording.checks);
}

TEST(Duel, WitnessesShowWhatTheyClaimAfterBeingSaved) {
    std::vector<Witness> witnesses = duel(toughHunter(), "hunter", {.runs = 30, .skill = Skill::Novice}).witnesses;
    witnesses.push_back(duel(shippedRoom("arena"), "warden", {.runs = 1, .seconds = 5}).witnesses.at(0));
    ASSERT_THAT(witnesses, ElementsAre(Field(&Witness::name, "win"), Field(&Witness::name, "loss"),
                                       Field(&Witness::name, "draw")));
    const Scratch scratch;
    for (const Witness& witness : witnesses) {
        Diagnostics diagnostics;
        ASSERT_TRUE(writeReplay(scratch.path() / "witness", {{witness.recording}}, diagnostics));
        const Recording loaded = loadReplay(scratch.path() / "witness", diagnostics).value().runs.at(0);
        EXPECT_EQ(firstDifference(loaded), std::nullopt);
        Simulation simulation = loaded.begin();
        while (simulation.state().tick < loaded.length()) loaded.replayTick(simulation);
        EXPECT_EQ(simulation.state().enemies.front().alive(), witness.name != "win");
        EXPECT_EQ(simulation.state().player.alive(), witness.name != "loss");
    }
    EXPECT_THAT(duel(toughHunter(), "hunter", {.runs = 1, .witnesses = false}).witnesses, IsEmpty());
}

TEST(Duel, CanBeCancelledWhileItRuns) {
    LabJob job;
    const std::jthread canceller{[&] {
        while (job.progress() == 0) std::this_thread::yield();
        job.cancel();
    }};
    EXPECT_FALSE(studyBalance(toughHunter(), kindOf("hunter"), {.duel = {.runs = 1000000}}, job));
    EXPECT_LT(job.progress(), 1);
}

TEST(Balance, MoreHpOrDamageLowersTheWinRate) {
    const Balance balance =
        study(toughHunter(), "hunter",
              {.duel = {.runs = 40},
               .skills = {Skill::Novice},
               .sweeps = {{"hunter.health.hp", 30, 12, 18}, {"hunter.ability.bite.damage", 0.5, 3, 2.5}}});
    ASSERT_EQ(balance.points.size(), 4U);
    EXPECT_THAT(balance.points[1].values, ElementsAre(12, 3));
    const auto wins = [&](std::size_t point) { return balance.points[point].tally.wins; };
    EXPECT_GT(wins(0), wins(1));
    EXPECT_GT(wins(2), wins(3));
    EXPECT_GT(wins(1), wins(3));
    std::set<std::string> names;
    for (const Witness& witness : balance.witnesses) EXPECT_TRUE(names.insert(witness.name).second);
    EXPECT_TRUE(names.contains("novice-win-12-0.5"));
}

TEST(Balance, StepsDoNotDrift) {
    const Balance balance = study(groundFor("walker"), "walker",
                                  {.duel = {.runs = 1}, .sweeps = {{"walker.ability.swipe.windup", 0.1, 0.7, 0.1}}});
    ASSERT_EQ(balance.points.size(), 7U);
    EXPECT_EQ(balance.points[2].values[0], 0.3);
    EXPECT_EQ(balance.points[6].values[0], 0.7);
}

TEST(Balance, FindsATargetWhetherTheRateFallsOrRises) {
    for (const Sweep& sweep : {Sweep{"hunter.health.hp", 2, 64, 2}, Sweep{"player.health.hp", 1, 12, 1}}) {
        const Balance balance =
            study(toughHunter(), "hunter",
                  {.duel = {.runs = 30}, .skills = {Skill::Novice}, .sweeps = {sweep}, .targetWinRate = 0.5});
        EXPECT_TRUE(balance.target.value().reached) << sweep.path;
        EXPECT_GT(balance.target.value().value, sweep.from);
        EXPECT_LT(balance.target.value().value, sweep.to);
        EXPECT_LE(balance.points.size(), 7U);
    }
    const Balance hopeless =
        study(groundFor("walker"), "walker",
              {.duel = {.runs = 20}, .sweeps = {{"walker.health.hp", 1, 3, 1}}, .targetWinRate = 0.1});
    EXPECT_FALSE(hopeless.target.value().reached);
}

TEST(Balance, SaysWhatIsWrongWithItsOptions) {
    const auto expect = [](const BalanceOptions& options, const std::string& words) {
        EXPECT_THAT(faultOf(options, testData()), Optional(HasSubstr(words)));
    };
    const Sweep hp{"hunter.health.hp", 1, 9, 1};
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
    data.enemies[kindOf("hunter").index()].abilities.back().technique.trigger.offset = {0, 9};
    const Content content = groundFor("hunter", data);
    EXPECT_THAT(study(content, "hunter", {.duel = {.runs = 20}}).warnings,
                ElementsAre(Field(&LabWarning::subject, "hunter.ability.spit")));
    EXPECT_THAT(study(content, "hunter", {.duel = {.runs = 40, .shard = {1, 2}}}).warnings, IsEmpty());
    EXPECT_THAT(study(content, "hunter", {.duel = {.runs = 20, .seconds = 1}}).warnings,
                ElementsAre(Field(&LabWarning::concern, Concern::NotTried)));
}

} // namespace
} // namespace ledgehound::duel_test
