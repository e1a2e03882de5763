#include "support/abilities.hpp"
#include "support/allocations.hpp"
#include "support/stage.hpp"

namespace ledgehound::effects_test {
namespace {

using testing::Contains;
using testing::ElementsAre;

constexpr std::string_view hall = R"(
    ..............................
    ..........P...h...............
    ##############################)";

void slash(Stage& stage) {
    stage.tap({Button::Attack});
    stage.runSeconds(0.3);
}

/// The player's every slash lands `blow`, on a hunter that starts within its reach.
Stage sparring(const Blow& blow, const std::function<void(EnemyDef&)>& change = {}) {
    Stage stage{"..Ph..\n######", [&](Data& data) {
                    for (AbilityDef& strike : data.player.abilities) strike.technique.blow = blow;
                    EnemyDef& hunter = enemyIn(data, "hunter");
                    hunter.health.hp = 1000;
                    if (change) change(hunter);
                }};
    stage.makeGod();
    return stage;
}

TEST(Poise, BreaksIntoAStaggerThatResistanceShortens) {
    Stage stage = sparring({.knockback = 0}, [](EnemyDef& def) { def.health.poise = {2, 2, 1, 0.5}; });
    slash(stage);
    EXPECT_EQ(stage.enemy().mind.state, StateId::Attack);
    slash(stage);
    ASSERT_TRUE(stage.runUntil(because(Reason::Recovered)));
    EXPECT_THAT(stage.transitions(), Contains("Attack -poiseBroken-> Stagger"));
    EXPECT_EQ(stage.ticksOf(because(Reason::Recovered)).at(0) - stage.ticksOf(because(Reason::PoiseBroken)).at(0), 30);
}

TEST(Status, NoEnemyIsStunnedForEver) {
    Stage stage = sparring({.knockback = 0, .status = {.kind = Status::Stun, .duration = 1}});
    for (int swing = 0; swing < 16; ++swing) slash(stage);
    EXPECT_GE(stage.count(because(Reason::Stunned)), 1U);
    EXPECT_GE(stage.count(of(firstEnemy, attackPart(AttackPart::Active))), 1U);
}

TEST(Status, ABurnDealsItsStrengthEachSecondWithoutInterrupting) {
    Stage stage = sparring({.damage = 0, .status = {.kind = Status::Burn, .duration = 3, .strength = 2}});
    slash(stage);
    stage.runSeconds(5);
    EXPECT_EQ(stage.enemy().vitals.hp, 994);
    EXPECT_EQ(stage.count(because(Reason::Hit)), 1U);
}

TEST(Status, ABurnOfAnyLengthDealsAllItsDamage) {
    for (const double seconds : {0.1, 0.45, 0.5, 1.3}) {
        const StatusDef burn{.kind = Status::Burn, .duration = seconds, .strength = 2};
        Stage onEnemy = sparring({.damage = 0, .status = burn});
        slash(onEnemy);
        onEnemy.runSeconds(3);
        EXPECT_NEAR(onEnemy.enemy().vitals.hp, 1000 - 2 * seconds, 1e-9) << seconds;

        Stage onPlayer{hall, armedWith({ability(Effect::Melee, [&](Technique& it) { it.blow.status = burn; })})};
        onPlayer.runSeconds(4);
        EXPECT_NEAR(onPlayer.player().vitals.hp, testData().player.health.hp - 1 - 2 * seconds, 1e-9) << seconds;
    }
}

TEST(Status, ASlowedEnemyTakesOnlyTheLinksThatItsSpeedAllows) {
    Stage stage{R"(
        ..Ph.................
        #######....##########)",
                [](Data& data) {
                    data.player.abilities[0].technique.blow = {.knockback = 0, .status = {Status::Slow, 2.5, 0.7}};
                    enemyIn(data, "hunter").abilities.resize(1);
                }};
    slash(stage);
    stage.movePlayer({14, 1});
    stage.runSeconds(2);
    EXPECT_EQ(stage.count(linkPart(LinkPart::Start)), 0U);
    EXPECT_TRUE(stage.enemy().agent.pathFailed);
    EXPECT_TRUE(stage.runUntil(linkPart(LinkPart::Done)));
    EXPECT_EQ(stage.count(linkPart(LinkPart::Missed)), 0U);
}

TEST(Status, SlowsAndStunsThePlayer) {
    const auto walked = [](Status status) {
        Stage stage{hall, armedWith({ability(Effect::Melee, [&](Technique& move) {
                        move.blow = {.noKnockback = true, .status = {status, 3, 0.5}};
                    })})};
        EXPECT_TRUE(stage.runUntil(any<Damaged>()));
        stage.runSeconds(0.5);
        const double from = stage.playerAt().x;
        stage.hold({Button::Left}).runSeconds(1);
        return from - stage.playerAt().x;
    };
    EXPECT_NEAR(walked(Status::Slow), walked(Status::None) / 2, 0.05);
    EXPECT_EQ(walked(Status::Stun), 0);
}

TEST(Effects, ASpreadFansOutAndEachHitIsAVolley) {
    Stage stage{hall, armedWith({ability(Effect::Projectile, [](Technique& move) {
                    move.shot = {.count = 3, .spread = 20};
                    move.hits = 2;
                })})};
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Recovery)));
    const std::vector<Projectile>& shots = stage.state().projectiles;
    ASSERT_EQ(shots.size(), 6U);
    EXPECT_NEAR(dot(normalized(shots[0].velocity), normalized(shots[2].velocity)), std::cos(radians(20)), 1e-9);
}

TEST(Effects, AnArcClearsAWallAndComesDownOnItsMark) {
    Stage stage{"..P..#..h..\n###########",
                armedWith({ability(Effect::Projectile, [](Technique& move) { move.shot.arcHeight = 2; })})};
    EXPECT_TRUE(stage.runUntil(of(playerId, any<Damaged>())));
}

TEST(Effects, AShockWaveFollowsSlopesAndEndsAtAGapOrAWall) {
    const auto hits = [](std::string_view grid) {
        Stage stage{grid, armedWith({ability(Effect::Shockwave, [](Technique& move) { move.distance = 9; })})};
        // By itself it would first go to where its wave arrives.
        stage.apply(TakeControl{firstEnemy});
        stage.tap({Button::Attack});
        EXPECT_TRUE(stage.runUntil(any<ShotEnded>()));
        return stage.count(any<Damaged>()) > 0;
    };
    EXPECT_TRUE(hits(".P./#\\.h.\n#########"));
    EXPECT_FALSE(hits(".P.....h.\n####.####"));
    EXPECT_FALSE(hits(".P..#..h.\n#########"));
}

TEST(Effects, ALeapLandsWhereItWasTelegraphedAndHitsOnlyThere) {
    Stage stage{".P.....h.\n###..####", armedWith({ability(Effect::Leap)})};
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Windup)));
    const Vec2 spot = stage.enemy().arsenal.cast->spot;
    ASSERT_TRUE(stage.runUntil(any<Damaged>()));
    EXPECT_TRUE(stage.enemy().body.grounded());
    EXPECT_LT(distance(stage.enemyAt(), spot), 0.01);
    EXPECT_NEAR(spot.x, 1.5, 0.15);
}

TEST(Effects, NoLeapOrTeleportEndsInAPitOrSpikes) {
    Random random{7};
    for (int round = 0; round < 24; ++round) {
        Stage stage{R"(
            ......####..........
            ....................
            .............==.....
            .P.......h..........
            ###^^#..####^^^#..##
            ######..########..##)",
                    tweak("hunter", [&](EnemyDef& def) {
                        def.abilities = {ability(round % 3 == 0 ? Effect::Teleport : Effect::Leap)};
                        def.move.jumpHeight = 0;
                        Technique& move = def.abilities[0].technique;
                        move.motion = {.leapHeight = random.between(0.5, 4),
                                       .destination = static_cast<Destination>(random.integer(0, 2))};
                        move.distance = random.between(1, 7);
                        move.trigger.radius = 30;
                        move.cooldown = 0;
                    })};
        stage.makeGod();
        for (int hop = 0; hop < 6; ++hop) {
            stage.movePlayer({random.between(1, 19), 4.5});
            stage.runSeconds(1.5);
        }
        EXPECT_GT(stage.count(attackPart(AttackPart::Done)), 0U) << round;
        EXPECT_EQ(stage.count(of(firstEnemy, any<Damaged>())), 0U) << round;
    }
}

TEST(Effects, ATeleportGoesBehindThePlayerButNotThroughAWall) {
    const auto arrival = [](std::string_view grid) {
        Stage stage{grid, armedWith({ability(Effect::Teleport,
                                             [](Technique& move) { move.motion.destination = Destination::Behind; })})};
        EXPECT_TRUE(stage.runUntil(any<Teleported>()));
        EXPECT_EQ(stage.enemy().facing, Facing::Right);
        return stage.enemyAt().x;
    };
    EXPECT_NEAR(arrival(".....P...h\n##########"), 2.5, 0.01);
    EXPECT_NEAR(arrival("...#.P...h\n##########"), 4.4, 0.1);
}

TEST(Effects, ALungeGoesItsLengthAndStopsAtALedge) {
    const auto lunged = [](std::string_view grid) {
        Stage stage{grid, armedWith({ability(Effect::Melee, [](Technique& move) { move.motion.lunge = 2; })})};
        EXPECT_TRUE(stage.runUntil(attackPart(AttackPart::Windup)));
        const double from = stage.enemyAt().x;
        EXPECT_TRUE(stage.runUntil(attackPart(AttackPart::Done)));
        return from - stage.enemyAt().x;
    };
    EXPECT_NEAR(lunged("P.....h.\n########"), 2, 1e-6);
    EXPECT_LE(lunged("P.....h.\n##....##"), 0.5 + 1e-6);
}

TEST(Effects, EachHitOfAStringLandsOnce) {
    Stage stage{hall, armedWith({ability(Effect::Melee, [](Technique& move) {
                    move.hits = 3;
                    move.active = 2.4;
                })})};
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Done)));
    EXPECT_EQ(stage.count(any<Damaged>()), 3U);
}

TEST(Effects, AStringThatNamesItselfEnds) {
    AbilityDef loop = ability(Effect::Melee, [](Technique& move) { move.cooldown = 0; });
    loop.followUp = loop.id;
    Stage stage{hall, armedWith({loop})};
    stage.makeGod();
    EXPECT_TRUE(stage.runUntil(because(Reason::AttackDone)));
}

TEST(Effects, AGroupCoolsDownTogetherExceptForAFollowUp) {
    std::vector<AbilityDef> group(3, ability(Effect::Melee));
    for (std::size_t index = 0; index < group.size(); ++index) {
        group[index].id = std::to_string(index);
        group[index].weight = index == 0 ? 1 : 0;
        group[index].exclusionGroup = "arms";
        group[index].groupCooldown = 2;
    }
    group[0].followUp = "1";
    Stage stage{hall, armedWith(group)};
    stage.makeGod();
    stage.runSeconds(6);
    ASSERT_THAT(stage.attacksBegun(), ElementsAre("0", "1", "2"));
    EXPECT_EQ(stage.ticksOf(attackPart(AttackPart::Windup))[2] - stage.ticksOf(attackPart(AttackPart::Done))[1], 120);
}

TEST(Turns, NoMoreThanTheRoomAllowsAttackAndAllGetATurn) {
    RoomDef room = roomOf("......h.h.P.h.h.h......\n#######################");
    room.maxAttackers = 2;
    Stage stage{room};
    stage.makeGod();
    std::ptrdiff_t most = 0;
    int waits = 0;
    int closeWaits = 0;
    for (Tick tick = 0; tick < ticksIn(20); ++tick) {
        stage.run(1);
        most = std::max(most, std::ranges::count_if(stage.state().enemies,
                                                    [](const Enemy& enemy) { return enemy.arsenal.cast.has_value(); }));
        for (const Enemy& enemy : stage.state().enemies) {
            if (!enemy.tactics.waiting || enemy.agent.moving()) continue;
            ++waits;
            closeWaits += enemy.awareness.distance < 3 ? 1 : 0;
        }
    }
    EXPECT_EQ(most, 2);
    EXPECT_LT(closeWaits, waits / 10);
    for (const Enemy& enemy : stage.state().enemies) EXPECT_GE(stage.attacksBegun(enemy.id).size(), 3U);
}

TEST(Wanderer, CreepsWhileItAttacksAndGoesHomePastItsLeash) {
    Stage stage{"..............................r..P......\n########################################"};
    stage.makeGod();
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Windup)));
    const double from = stage.enemyAt().x;
    stage.movePlayer({from + 4, 1});
    stage.runSeconds(1);
    EXPECT_NEAR(stage.enemyAt().x - from, 0.7, 0.02);
    stage.movePlayer({from - 3, 1});
    stage.hold({Button::Left});
    ASSERT_TRUE(stage.runUntil(because(Reason::Leashed)));
    ASSERT_TRUE(stage.runUntil(because(Reason::Home)));
    EXPECT_EQ(stage.enemy().mind.state, StateId::Wander);
}

TEST(ShieldBearer, IsHurtOnlyFromBehindAndTurnsSlowly) {
    Stage stage{"....P.....\n##########"};
    stage.spawn("shield_bearer", {5.8, 1});
    stage.makeGod();
    slash(stage);
    EXPECT_EQ(stage.all<Guarded>().size(), 1U);
    EXPECT_TRUE(stage.all<Damaged>().empty());

    stage.movePlayer(stage.enemyAt() + Vec2{1.2, 0});
    stage.tap({Button::Left});
    slash(stage);
    EXPECT_EQ(stage.all<Damaged>().size(), 1U);
    ASSERT_TRUE(stage.runUntil(because(Reason::AttackDone)));
    const Tick free = stage.now();
    while (stage.enemy().facing == Facing::Left && stage.now() < free + ticksIn(3)) {
        stage.movePlayer(stage.enemyAt() + Vec2{stage.now() % 2 == 0 ? 1.1 : 1.2, 0});
        stage.run(1);
    }
    EXPECT_NEAR(secondsIn(stage.now() - free), 0.9, 0.05);
}

TEST(Bomber, KeepsAwayAndLobsBombsThatBurn) {
    Stage stage{"..P.................\n####################"};
    stage.spawn("bomber", {4, 1});
    ASSERT_TRUE(stage.runUntil(of(playerId, any<Afflicted>())));
    EXPECT_THAT(stage.attacksBegun(), ElementsAre("hop", "bomb"));
    stage.makeGod();
    stage.movePlayer(stage.enemyAt() - Vec2{2.2, 0});
    stage.runSeconds(4);
    EXPECT_GE(stage.enemyAt().x - stage.playerAt().x, 4.5);
}

TEST(Summoner, KeepsToItsCapTeleportsAwayAndTakesItsSummonsWithIt) {
    Stage stage{"..........P...................\n##############################"};
    stage.spawn("summoner", {15, 1});
    stage.makeGod();
    stage.runSeconds(30);
    EXPECT_EQ(stage.state().enemies.size(), 3U);
    stage.movePlayer(stage.enemyAt() - Vec2{1.5, 0});
    ASSERT_TRUE(stage.runUntil(any<Teleported>()));
    EXPECT_GT(distance(stage.enemyAt(), stage.playerAt()), 5);
    stage.apply(RemoveEnemy{firstEnemy});
    stage.runSeconds(1);
    EXPECT_TRUE(stage.state().enemies.empty());
}

TEST(Summoner, CallsALaterSummonWithoutAllocating) {
    Stage stage{"..........P...................\n##############################"};
    stage.spawn("summoner", {15, 1});
    stage.makeGod();
    stage.runSeconds(5);
    ASSERT_EQ(stage.state().enemies.size(), 2U);
    const std::size_t before = allocationCount();
    for (Tick tick = 0; tick < ticksIn(10); ++tick) {
        stage.simulation().step({});
        stage.simulation().takeEvents();
    }
    EXPECT_EQ(allocationCount(), before);
    EXPECT_EQ(stage.state().enemies.size(), 3U);
}

TEST(Haste, OpensAGapThatIsTooWideAtTheEnemysOwnSpeed) {
    const auto crosses = [](double haste) {
        Stage stage{"...h.......P..\n####......####", armedWith({})};
        State state = stage.state();
        state.enemies[0].haste = haste;
        stage.simulation().restore(stage.simulation().content(), state);
        return stage.runUntil(linkPart(LinkPart::Done), ticksIn(5));
    };
    EXPECT_FALSE(crosses(1));
    EXPECT_TRUE(crosses(1.6));
}

TEST(Effects, AFightWithThemAllAllocatesNothingAndReplaysFromASnapshot) {
    RoomDef room = roomOf("..........r...P...............\n##############################");
    room.maxAttackers = 2;
    Stage stage{room};
    for (const std::string_view id : {"shield_bearer", "bomber", "summoner"}) stage.spawn(id, {18, 1});
    stage.makeGod();
    stage.runSeconds(30);
    Simulation& simulation = stage.simulation();
    Simulation copy{simulation.content(), simulation.state()};
    const std::size_t before = allocationCount();
    for (Tick tick = 0; tick < ticksIn(15); ++tick) {
        simulation.step({});
        simulation.takeEvents();
    }
    EXPECT_EQ(allocationCount(), before);
    for (Tick tick = 0; tick < ticksIn(15); ++tick) copy.step({});
    EXPECT_EQ(hashOf(copy.state()), hashOf(simulation.state()));
}

} // namespace
} // namespace ledgehound::effects_test
