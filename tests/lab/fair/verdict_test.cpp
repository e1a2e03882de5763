#include "lab/fair/lab_fixtures.hpp"

#include <fmt/format.h>

namespace ledgehound::verdict_test {
namespace {

using enum FairnessVerdict;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

const FairnessOptions withReplays{.samplesAcrossAttackRange = 3};
const FileText noDash{"player", "dash.duration = 0"};

std::string stillEnemyWith(const std::string& ability) {
    return "move.kind = 'still'\n[[ability]]\nid = 'a'\narmour = true\n" + ability;
}

/// A low hit along the whole floor, from so far away that only a jump escapes it.
FileText floorSweep(double activeSeconds, double windupSeconds = 1, const std::string& id = "e") {
    return toughEnemy(
        stillEnemyWith(fmt::format("range_radius = 14.5\nmin_range = 13\nmax_height_gap = 0.3\nhit_size = [100, 0.4]\n"
                                   "hit_offset = [0, -0.25]\nwindup = {}\nactive = {}",
                                   windupSeconds, activeSeconds)),
        id);
}

/// Eight tiles from the enemy, under a ceiling one tile high.
RoomDef makeCorridor() {
    RoomDef room = roomFromGrid(R"(
        ################
        #..P...........#
        ################)");
    room.actors.push_back({.name = "e", .id = "e", .at = {10.5, 1}});
    return room;
}

TEST(FairVerdict, TheWindowIsTheTicksFromWhichAJumpEscapesAndTheChanceFollowsIt) {
    for (const auto& [active, verdict] : {std::pair{0.1, Fair}, {0.75, Tight}}) {
        int escapes = 0;
        for (Tick tick = 0; tick < 70; ++tick) {
            TestWorld world = makeBlockWorld({floorSweep(active), noDash}, {24.2, 1});
            world.run(tick);
            world.hold({Button::Jump}).run(130 - tick);
            escapes += world.player().healthState.hp == world.player().fullHp ? 1 : 0;
        }
        const AttackFairnessResult sweep = judgeFiles({floorSweep(active), noDash}).attacks.at(0);
        EXPECT_EQ(sweep.verdict, verdict);
        EXPECT_THAT(sweep.escapes.at(0).name, StartsWith("jump"));
        EXPECT_NEAR(sweep.escapes.at(0).windowTicks, escapes, 2);
        EXPECT_NEAR(sweep.escapes.at(0).dodgeChance, std::erf(escapes / 2.0 / 3 / std::sqrt(2.0)), 0.1);
    }
}

TEST(FairVerdict, SteadierHandsMakeATightAttackFair) {
    FairnessOptions steady = fewPlaces;
    steady.timingErrorSeconds = 0.01;
    EXPECT_EQ(judgeFiles({floorSweep(0.75), noDash}, steady).attacks.at(0).verdict, Fair);
}

TEST(FairVerdict, AMoveThatTheHeroGainsIsUsedAndNamed) {
    EXPECT_EQ(judgeFiles({floorSweep(1.1, 0.4), noDash}).attacks.at(0).verdict, Unfair);
    const FileText doubleJump{"player", "dash.duration = 0\nmove.air_jumps = 1"};
    EXPECT_THAT(judgeFiles({floorSweep(1.1, 0.5), doubleJump}).attacks.at(0).escapes.at(0).name,
                HasSubstr("then air jump"));
    const FileText ward{"player", "dash.duration = 0\n[[ability]]\nid = 'ward'\nbutton = 'cast'\nwindup = 0\nactive = "
                                  "2\nmodifier = [{ intangible = true }]"};
    EXPECT_EQ(judgeFiles({floorSweep(1.1, 0.5), ward}).attacks.at(0).escapes.at(0).name, "ward");
}

TEST(FairVerdict, SixWavesAreEscapedBySixJumps) {
    const AttackFairnessResult waves =
        judgeFiles(
            {toughEnemy(stillEnemyWith(
                "effect = 'shockwave'\nrange_radius = 8\nmax_height_gap = 0.3\nwindup = 1\nactive = 9\nhits = 6\n"
                "speed = 10\ndistance = 60\nboth_ways = true\nwave_height = 0.4"))},
            withReplays)
            .attacks.at(0);
    EXPECT_EQ(waves.verdict, Fair);
    EXPECT_EQ(waves.escapes.at(0).name, "jump 6 times");
    EXPECT_FALSE(firstHarmOnTrial(replayIn(waves, "escape")));
}

TEST(FairVerdict, AWaveThatFillsACorridorIsUnfairThereAndFairInTheOpen) {
    const std::vector files{toughEnemy("body.size = [1, 0.95]\n[[ability]]\nid = 'wave'\neffect = "
                                       "'shockwave'\nrange_radius = 10\nwindup = 0.7\nspeed = 20\n"
                                       "distance = 40\nmax_height_gap = 0.3\narmour = true\nboth_ways = true"),
                            FileText{"player", "combat.down_strike = ''"}};
    EXPECT_EQ(judgeFiles(files).attacks.at(0).verdict, Fair);
    const FairnessResult inCorridor = judgeFiles(files, fewPlaces, makeCorridor());
    EXPECT_EQ(inCorridor.attacks.at(0).verdict, Unfair);
    EXPECT_EQ(inCorridor.attacks.at(0).dodgeable, false);
}

TEST(FairVerdict, ASearchThatRunsOutSaysUnknown) {
    FairnessOptions brief = fewPlaces;
    brief.maxSearchTicks = 1000;
    const FairnessResult result = judgeFiles({floorSweep(2)}, brief);
    EXPECT_EQ(result.attacks.at(0).verdict, Unknown);
    EXPECT_EQ(result.attacks.at(0).dodgeable, std::nullopt);
    EXPECT_THAT(warningKindsOf(result), ElementsAre(LabWarningKind::Unknown));
}

TEST(FairVerdict, AReflexOfAnyCategoryIsJudged) {
    const FairnessResult result = judgeFiles(
        {toughEnemy("brain.reflexes = ['burst']\n[[ability]]\nid = 'burst'\ncategory = 'utility'\nrange_radius = 4\n"
                    "hit_size = [100, 100]\nwindup = 0")});
    EXPECT_EQ(attackIn(result, "burst").verdict, Unfair);
}

/// A shot that arrives at once, under a tree that repeats these steps.
AttackFairnessResult judgeSniper(std::vector<TreeNodeDef> steps) {
    Data data = testData();
    withFileTexts({toughEnemy(stillEnemyWith("effect = 'projectile'\nrange_radius = 12\nwindup = 0.9\nspeed = 200"))})(
        data);
    steps.push_back({.nodeKind = TreeNodeKind::Wait, .amount = 2});
    for (TreeNodeDef& step : steps) {
        step.name = nameOf(step.nodeKind);
        step.depth = 1;
    }
    steps.insert(steps.begin(), {.name = "root"});
    data.trees.push_back({.id = "sniper", .nodes = std::move(steps)});
    enemyById(data, "e").brain.treeName = "sniper";
    return judgeEnemy(data, "e").attacks.at(0);
}

TEST(FairVerdict, TheClockStartsAtATreesTelegraphOrElseAtTheShot) {
    const TreeNodeDef shoot{
        .nodeKind = TreeNodeKind::SpawnProjectile, .abilityTreeOrPhaseId = "a", .pointVariable = "player_position"};
    EXPECT_EQ(judgeSniper({shoot}).verdict, Unfair);
    const AttackFairnessResult announced = judgeSniper({{.nodeKind = TreeNodeKind::Telegraph, .amount = 0.8}, shoot});
    EXPECT_GT(announced.maxReactionSeconds.value_or(0), 0.6);
}

TEST(FairVerdict, AQuickFollowUpIsJudgedFromTheCueOfTheAttackBeforeIt) {
    const FairnessResult result =
        judgeFiles({toughEnemy("[[ability]]\nid = 'first'\nwindup = 0.7\nfollow_up = 'second'\n"
                               "[[ability]]\nid = 'second'\ncategory = 'utility'\nwindup = 0.05")});
    EXPECT_EQ(attackIn(result, "second").verdict, Fair);
}

TEST(FairVerdict, WhatAStrikeProvokesIsJudgedFromThatMoment) {
    const FairnessResult result =
        judgeFiles({toughEnemy("[[ability]]\nid = 'swing'\nwindup = 0.8\n"
                               "[[ability]]\nid = 'counter'\ncategory = 'utility'\nwindup = 0.05\nhit_size = [8, 8]\n"
                               "[[reaction]]\non = 'hurt'\nuse = 'counter'\n"
                               "[[shot]]\nid = 'blast'\nradius = 5\nlifetime = 0.1\n"
                               "[[reaction]]\non = 'death'\nemit = [{ shot = 'blast' }]")});
    EXPECT_EQ(attackIn(result, "counter").verdict, Unfair);
    EXPECT_EQ(attackIn(result, "(reaction 2)").verdict, Unfair);
    EXPECT_THAT(attackIn(result, "swing").escapes, Not(Contains(Field(&EscapeSummary::name, "slash"))));
}

TEST(FairVerdict, AnAttackOfALatePhaseIsFound) {
    const FairnessResult result =
        judgeFiles({toughEnemy("[[ability]]\nid = 'swing'\nwindup = 0.8\n"
                               "[[ability]]\nid = 'flash'\nwindup = 0.05\nhit_size = [9, 9]\n"
                               "[[phase]]\nid = 'calm'\nattacks = ['swing']\n"
                               "[[phase]]\nid = 'last'\nhp_threshold = 0.2\nattacks = ['flash']")});
    EXPECT_EQ(attackIn(result, "swing").verdict, Fair);
    EXPECT_EQ(attackIn(result, "flash").verdict, Unfair);
}

TEST(FairVerdict, TouchAndSummonsAreJudged) {
    EXPECT_EQ(attackIn(judgeEnemy(testData(), "flyer"), "(touch)").verdict, Fair);
    const FairnessResult caller =
        judgeFiles({toughEnemy(stillEnemyWith("effect = 'summon'\nsummons = 'imp'\nrange_radius = 6\ncooldown = 8")),
                    toughEnemy("[[ability]]\nid = 'jab'\nwindup = 0.05\nhit_size = [6, 6]", "imp")});
    EXPECT_EQ(attackIn(caller, "imp jab").verdict, Unfair);
}

TEST(FairTraps, ALowAndAHighHitAtOnceAreATrap) {
    const auto sweep = [](const std::string& id, std::string_view shape) {
        return toughEnemy(
            stillEnemyWith(fmt::format("range_radius = 30\nwindup = 0.6\nactive = 0.2\ncooldown = 3\n{}", shape)), id);
    };
    const std::vector files{sweep("e", "hit_size = [100, 0.4]\nhit_offset = [0, -0.25]"),
                            sweep("other", "hit_size = [100, 20]\nhit_offset = [0, 10.6]"), noDash};
    RoomDef room = makeWalledHall();
    room.actors = {{.name = "e", .id = "e", .at = {30, 1}}};
    EXPECT_THAT(judgeFiles(files, fewPlaces, room).traps, IsEmpty());

    room.actors.push_back({.name = "other", .id = "other", .at = {33, 1}});
    const FairnessResult result = judgeFiles(files, withReplays, room);
    ASSERT_EQ(result.traps.size(), 1U);
    EXPECT_THAT(result.traps[0].attacks, ElementsAre("a", "other a"));
    EXPECT_EQ(result.attacks.at(0).verdict, Unfair);
    EXPECT_THAT(warningKindsOf(result), Contains(LabWarningKind::Trap));
    EXPECT_GT(firstHarmOnTrial(replayIn(result.attacks.at(0), "trap")), result.traps[0].cueTick);
}

TEST(FairFixes, TheSmallestWindUpThatIsFairIsFound) {
    const auto judgeWith = [](const std::string& windup, bool fixes) {
        FairnessOptions options = fewPlaces;
        options.suggestsFixes = fixes;
        return judgeFiles({{"walker", "[[ability]]\nid = 'swipe'\nwindup = " + windup}}, options).attacks.at(0);
    };
    const FairnessFix fix = judgeWith("0.2", true).fixes.at(0);
    EXPECT_EQ(fix.path, "walker.ability.swipe.windup");
    EXPECT_EQ(judgeWith(fix.after, false).verdict, Fair);
    EXPECT_NE(judgeWith(fmt::format("{}", std::stod(fix.after) - secondsPerTick), false).verdict, Fair);
    EXPECT_THAT(judgeWith("0.6", true).fixes, IsEmpty());
}

class PatternVerdict : public testing::TestWithParam<std::string> {};

TEST_P(PatternVerdict, IsKnown) {
    const FairnessResult result = judgeEnemy(patternData(), GetParam());
    EXPECT_THAT(result.attacks, Not(IsEmpty()));
    for (const AttackFairnessResult& attack : result.attacks) EXPECT_NE(attack.verdict, Unknown) << attack.ability;
}

INSTANTIATE_TEST_SUITE_P(Fair, PatternVerdict, testing::ValuesIn(patternIds()),
                         [](const auto& each) { return each.param; });

TEST(FairVerdict, AnAttackIsJudgedInItsWorstForm) {
    const std::string swing = "range_radius = 2\nwindup = 0.7\n";
    const auto withLateHit = [&](const std::string& when) {
        return swing + "hitbox = [{ size = [2, 1], offset = [1, 0] }, { when = '" + when + "', size = [100, 100] }]\n";
    };
    EXPECT_EQ(judgeFiles({toughEnemy(stillEnemyWith(swing))}).attacks.at(0).verdict, Fair);
    for (const std::string& ability :
         {swing + "[[modifier]]\nid = 'rage'\nwhen = 'hp_ratio < 0.3'\nattack_speed = 8", withLateHit("hp_ratio < 0.5"),
          withLateHit("target_hp_ratio < 0.5"),
          withLateHit("n % 3 == 2") + "[[variable]]\nid = 'n'\n[[reaction]]\non = 'done'\nset = 'n'\nto = 'n + 1'",
          std::string{"range_radius = 2\nwindup = [0.05, 1.2]"},
          std::string{"range_radius = 2\nwindup = '0.8 * hp_ratio'"}})
        EXPECT_EQ(judgeFiles({toughEnemy(stillEnemyWith(ability))}).attacks.at(0).verdict, Unfair) << ability;
    EXPECT_THAT(warningKindsOf(judgeFiles({toughEnemy(stillEnemyWith(withLateHit("hp > 100")))})),
                Contains(LabWarningKind::NotTried));
}

TEST(FairVerdict, AnAttackThatIsInterruptedAsItBeginsIsNoFollowUp) {
    const FairnessResult result =
        judgeFiles({{"e", "body.size = [1.2, 1.6]\nhealth.hp = 30\nbrain.engagement = 'approach_attack'\n"
                          "[[ability]]\nid = 'quick'\nrange_radius = 1.6\nwindup = 0.35\nrecovery = 0.5\n"
                          "hit_size = [1.4, 0.9]\nhit_offset = [0.9, 0]\n[[ability]]\nid = 'slow'"}});
    EXPECT_GT(attackIn(result, "slow").maxReactionSeconds, 0.4);
}

TEST(FairVerdict, AnAttackThatAnswersAJumpOrADashIsDrawnOut) {
    for (const std::string when : {"target_airborne", "target_dashing"}) {
        const FileText enemy = toughEnemy(
            stillEnemyWith("range_radius = 2\nwindup = 0.7\n[[ability]]\nid = 'b'\nrange_radius = 10\nwindup = 0\n"
                           "hitbox = [{ size = [100, 100] }]\nwhen = '" +
                           when + "'"));
        EXPECT_EQ(attackIn(judgeFiles({enemy}), "b").verdict, Unfair) << when;
    }
}

TEST(FairVerdict, ADodgeAfterARandomPauseIsAGuess) {
    const auto verdictWith = [](const std::string& pause) {
        return judgeFiles({{"e", "move.kind = 'still'\nsenses.chase_radius = 40\nbrain.tree = 't'\nhealth = { hp = 12, "
                                 "poise = 1000 }\n"
                                 "[[ability]]\nid = 'a'\neffect = 'projectile'\nrange_radius = 12\nspeed = 200"},
                           {"tree.t", "root = { sequence = [{ player_in_range = 10 }, { telegraph = 0.3 }, " + pause +
                                          ", { spawn_projectile = 'a' }, { wait = 2 }] }"}})
            .attacks.at(0)
            .escapes.at(0)
            .dodgeChance;
    };
    EXPECT_GT(verdictWith("{ wait = 1 }"), minFairDodgeChance);
    EXPECT_LT(verdictWith("{ wait_random = [0.5, 2.5] }"), minFairDodgeChance);
}

TEST(FairVerdict, AHarmlessThreatThatBarsTheWayOutMakesATrap) {
    const std::string overhead = "range_radius = 30\nwindup = 0.3\nactive = 3\ncooldown = 2.3\nhitbox = [{ size = "
                                 "[100, 20], offset = [0, 10.6] }]";
    const FileText sweep = toughEnemy(
        "body.damage_taken = 0\n" +
        stillEnemyWith(
            "range_radius = 30\nwindup = 0.8\nactive = 0.2\nhitbox = [{ size = [100, 0.4], offset = [0, -0.3] }]"));
    RoomDef room = makeWalledHall();
    room.actors = {{.id = "e", .at = {3.5, 1}}, {.id = "f", .at = {26.5, 1}}};
    const FileText barrier = toughEnemy("body.damage_taken = 0\n" + stillEnemyWith(overhead), "f");
    for (const std::vector<FileText>& files : {std::vector{sweep, barrier}, std::vector{barrier, sweep}}) {
        const FairnessResult result = judgeFiles(files, fewPlaces, room);
        EXPECT_EQ(result.attacks.at(0).verdict, Unfair) << files[0].first;
        EXPECT_THAT(warningKindsOf(result), ElementsAre(LabWarningKind::Trap)) << files[0].first;
    }
}

} // namespace
} // namespace ledgehound::verdict_test
