#include "support/abilities.hpp"
#include "support/allocations.hpp"
#include "support/test_world.hpp"

namespace ledgehound::effects_test {
namespace {

using testing::Contains;
using testing::ElementsAre;

constexpr std::string_view hall = R"(
    ..............................
    ..........P...h...............
    ##############################)";

void slash(TestWorld& world) {
    world.tap({Button::Attack});
    world.runSeconds(0.3);
}

/// The player's every slash lands `payload`, on a hunter that starts within its reach.
TestWorld makeSlashTestWorld(const PayloadDef& payload, const std::function<void(EnemyDef&)>& change = {}) {
    TestWorld world{"..Ph..\n######", [&](Data& data) {
                        for (AbilityDef& strike : data.player.abilities) strike.params.payload = payload;
                        EnemyDef& hunter = enemyById(data, "hunter");
                        hunter.health.hp = 1000;
                        if (change) change(hunter);
                    }};
    world.enableGodMode();
    return world;
}

TEST(Poise, BreaksIntoAStaggerThatResistanceShortens) {
    TestWorld world = makeSlashTestWorld({.knockback = 0}, [](EnemyDef& def) { def.health.poise = {2, 2, 1, 0.5}; });
    slash(world);
    EXPECT_EQ(world.enemy().fsm.state, AiStateId::Attack);
    slash(world);
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::Recovered)));
    EXPECT_THAT(world.transitions(), Contains("Attack -poiseBroken-> Stagger"));
    EXPECT_EQ(world.eventTicks(changedStateBecause(TransitionReason::Recovered)).at(0) -
                  world.eventTicks(changedStateBecause(TransitionReason::PoiseBroken)).at(0),
              30);
}

TEST(StatusEffects, NoEnemyIsStunnedForEver) {
    TestWorld world = makeSlashTestWorld({.knockback = 0, .status = {.kind = StatusKind::Stun, .duration = 1}});
    for (int swing = 0; swing < 16; ++swing) slash(world);
    EXPECT_GE(world.count(changedStateBecause(TransitionReason::Stunned)), 1U);
    EXPECT_GE(world.count(ofActor(firstEnemyId, attackEvent(AttackPhase::Active))), 1U);
}

TEST(StatusEffects, ABurnDealsItsStrengthEachSecondWithoutInterrupting) {
    TestWorld world =
        makeSlashTestWorld({.damage = 0, .status = {.kind = StatusKind::Burn, .duration = 3, .strength = 2}});
    slash(world);
    world.runSeconds(5);
    EXPECT_EQ(world.enemy().healthState.hp, 994);
    EXPECT_EQ(world.count(changedStateBecause(TransitionReason::Hit)), 1U);
}

TEST(StatusEffects, ABurnOfAnyLengthDealsAllItsDamage) {
    for (const double seconds : {0.1, 0.45, 0.5, 1.3}) {
        const StatusDef burn{.kind = StatusKind::Burn, .duration = seconds, .strength = 2};
        TestWorld onEnemy = makeSlashTestWorld({.damage = 0, .status = burn});
        slash(onEnemy);
        onEnemy.runSeconds(3);
        EXPECT_NEAR(onEnemy.enemy().healthState.hp, 1000 - 2 * seconds, 1e-9) << seconds;

        TestWorld onPlayer{hall, hunterWithAbilities({makeAbility(
                                     AbilityEffect::Melee, [&](AbilityParams& it) { it.payload.status = burn; })})};
        onPlayer.runSeconds(4);
        EXPECT_NEAR(onPlayer.player().healthState.hp, testData().player.health.hp - 1 - 2 * seconds, 1e-9) << seconds;
    }
}

TEST(StatusEffects, ASlowedEnemyTakesOnlyTheLinksThatItsSpeedAllows) {
    TestWorld world{
        R"(
        ..Ph.................
        #######....##########)",
        [](Data& data) {
            data.player.abilities[0].params.payload = {.knockback = 0, .status = {StatusKind::Slow, 2.5, 0.7}};
            enemyById(data, "hunter").abilities.resize(1);
        }};
    slash(world);
    world.movePlayer({14, 1});
    world.runSeconds(2);
    EXPECT_EQ(world.count(linkEvent(LinkPhase::Start)), 0U);
    EXPECT_TRUE(world.enemy().agent.pathFailed);
    EXPECT_TRUE(world.runUntil(linkEvent(LinkPhase::Done)));
    EXPECT_EQ(world.count(linkEvent(LinkPhase::Missed)), 0U);
}

TEST(StatusEffects, SlowsAndStunsThePlayer) {
    const auto walked = [](StatusKind status) {
        TestWorld world{hall, hunterWithAbilities({makeAbility(AbilityEffect::Melee, [&](AbilityParams& move) {
                            move.payload = {.noKnockback = true, .status = {status, 3, 0.5}};
                        })})};
        EXPECT_TRUE(world.runUntil(anyEvent<ActorDamaged>()));
        world.runSeconds(0.5);
        const double from = world.playerPosition().x;
        world.hold({Button::Left}).runSeconds(1);
        return from - world.playerPosition().x;
    };
    EXPECT_NEAR(walked(StatusKind::Slow), walked(StatusKind::None) / 2, 0.05);
    EXPECT_EQ(walked(StatusKind::Stun), 0);
}

TEST(Effects, ASpreadFansOutAndEachHitIsAVolley) {
    TestWorld world{hall, hunterWithAbilities({makeAbility(AbilityEffect::Projectile, [](AbilityParams& move) {
                        move.shot = {.count = 3, .spread = 20};
                        move.hits = 2;
                    })})};
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Recovery)));
    const std::vector<Projectile>& shots = world.state().projectiles;
    ASSERT_EQ(shots.size(), 6U);
    EXPECT_NEAR(dot(normalized(shots[0].motion.velocity), normalized(shots[2].motion.velocity)), std::cos(radians(20)),
                1e-9);
}

TEST(Effects, AnArcClearsAWallAndComesDownOnItsMark) {
    TestWorld world{"..P..#..h..\n###########",
                    hunterWithAbilities({makeAbility(AbilityEffect::Projectile,
                                                     [](AbilityParams& move) { move.shot.arcHeight = 2; })})};
    EXPECT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>())));
}

TEST(Effects, AShockWaveFollowsSlopesAndEndsAtAGapOrAWall) {
    const auto hits = [](std::string_view grid) {
        TestWorld world{grid, hunterWithAbilities({makeAbility(AbilityEffect::Shockwave,
                                                               [](AbilityParams& move) { move.distance = 9; })})};
        // By itself it would first go to where its wave arrives.
        world.apply(PossessEnemy{firstEnemyId});
        world.tap({Button::Attack});
        EXPECT_TRUE(world.runUntil(anyEvent<ProjectileEnded>()));
        return world.count(anyEvent<ActorDamaged>()) > 0;
    };
    EXPECT_TRUE(hits(".P./#\\.h.\n#########"));
    EXPECT_FALSE(hits(".P.....h.\n####.####"));
    EXPECT_FALSE(hits(".P..#..h.\n#########"));
}

TEST(Effects, ALeapLandsWhereItWasTelegraphedAndHitsOnlyThere) {
    TestWorld world{".P.....h.\n###..####", hunterWithAbilities({makeAbility(AbilityEffect::Leap)})};
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
    const Vec2 spot = world.enemy().abilityState.cast->movement.destination;
    ASSERT_TRUE(world.runUntil(anyEvent<ActorDamaged>()));
    EXPECT_TRUE(world.enemy().body.grounded());
    EXPECT_LT(distance(world.enemyPosition(), spot), 0.01);
    EXPECT_NEAR(spot.x, 1.5, 0.15);
}

TEST(Effects, NoLeapOrTeleportEndsInAPitOrSpikes) {
    Random random{7};
    for (int round = 0; round < 24; ++round) {
        TestWorld world{R"(
            ......####..........
            ....................
            .............==.....
            .P.......h..........
            ###^^#..####^^^#..##
            ######..########..##)",
                        tweakEnemy("hunter", [&](EnemyDef& def) {
                            def.abilities = {
                                makeAbility(round % 3 == 0 ? AbilityEffect::Teleport : AbilityEffect::Leap)};
                            def.move.jumpHeight = 0;
                            AbilityParams& move = def.abilities[0].params;
                            move.motion = {.leapHeight = random.between(0.5, 4),
                                           .destination = static_cast<AbilityDestinationMode>(random.intBetween(0, 2))};
                            move.distance = random.between(1, 7);
                            move.triggerRange.radius = 30;
                            move.cooldown = 0;
                        })};
        world.enableGodMode();
        for (int hop = 0; hop < 6; ++hop) {
            world.movePlayer({random.between(1, 19), 4.5});
            world.runSeconds(1.5);
        }
        EXPECT_GT(world.count(attackEvent(AttackPhase::Done)), 0U) << round;
        EXPECT_EQ(world.count(ofActor(firstEnemyId, anyEvent<ActorDamaged>())), 0U) << round;
    }
}

TEST(Effects, ATeleportGoesBehindThePlayerButNotThroughAWall) {
    const auto arrival = [](std::string_view grid) {
        TestWorld world{grid, hunterWithAbilities({makeAbility(AbilityEffect::Teleport, [](AbilityParams& move) {
                            move.motion.destination = AbilityDestinationMode::Behind;
                        })})};
        EXPECT_TRUE(world.runUntil(anyEvent<ActorTeleported>()));
        EXPECT_EQ(world.enemy().facing, Facing::Right);
        return world.enemyPosition().x;
    };
    EXPECT_NEAR(arrival(".....P...h\n##########"), 2.5, 0.01);
    EXPECT_NEAR(arrival("...#.P...h\n##########"), 4.4, 0.1);
}

TEST(Effects, ALungeGoesItsLengthAndStopsAtALedge) {
    const auto lunged = [](std::string_view grid) {
        TestWorld world{grid, hunterWithAbilities({makeAbility(
                                  AbilityEffect::Melee, [](AbilityParams& move) { move.motion.lungeDistance = 2; })})};
        EXPECT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
        const double from = world.enemyPosition().x;
        EXPECT_TRUE(world.runUntil(attackEvent(AttackPhase::Done)));
        return from - world.enemyPosition().x;
    };
    EXPECT_NEAR(lunged("P.....h.\n########"), 2, 1e-6);
    EXPECT_LE(lunged("P.....h.\n##....##"), 0.5 + 1e-6);
}

TEST(Effects, EachHitOfAComboLandsOnce) {
    TestWorld world{hall, hunterWithAbilities({makeAbility(AbilityEffect::Melee, [](AbilityParams& move) {
                        move.hits = 3;
                        move.active = 2.4;
                    })})};
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Done)));
    EXPECT_EQ(world.count(anyEvent<ActorDamaged>()), 3U);
}

TEST(Effects, AComboThatNamesItselfEnds) {
    AbilityDef loop = makeAbility(AbilityEffect::Melee, [](AbilityParams& move) { move.cooldown = 0; });
    loop.followUp = loop.id;
    TestWorld world{hall, hunterWithAbilities({loop})};
    world.enableGodMode();
    EXPECT_TRUE(world.runUntil(changedStateBecause(TransitionReason::AttackDone)));
}

TEST(Effects, AGroupCoolsDownTogetherExceptForAFollowUp) {
    std::vector<AbilityDef> group(3, makeAbility(AbilityEffect::Melee));
    for (std::size_t index = 0; index < group.size(); ++index) {
        group[index].id = std::to_string(index);
        group[index].weight = index == 0 ? 1 : 0;
        group[index].exclusionGroup = "arms";
        group[index].groupCooldown = 2;
    }
    group[0].followUp = "1";
    TestWorld world{hall, hunterWithAbilities(group)};
    world.enableGodMode();
    world.runSeconds(6);
    ASSERT_THAT(world.startedAttacks(), ElementsAre("0", "1", "2"));
    EXPECT_EQ(world.eventTicks(attackEvent(AttackPhase::Windup))[2] -
                  world.eventTicks(attackEvent(AttackPhase::Done))[1],
              120);
}

TEST(AttackTokens, NoMoreThanTheRoomAllowsAttackAndAllGetATurn) {
    RoomDef room = roomFromGrid("......h.h.P.h.h.h......\n#######################");
    room.maxAttackers = 2;
    TestWorld world{room};
    world.enableGodMode();
    std::ptrdiff_t most = 0;
    int waits = 0;
    int closeWaits = 0;
    for (Tick tick = 0; tick < secondsToTicks(20); ++tick) {
        world.run(1);
        most = std::max(most, std::ranges::count_if(world.state().enemies, [](const Enemy& enemy) {
                            return enemy.abilityState.cast.has_value();
                        }));
        for (const Enemy& enemy : world.state().enemies) {
            if (!enemy.attackToken.waitingForToken || enemy.agent.moving()) continue;
            ++waits;
            closeWaits += enemy.awareness.distance < 3 ? 1 : 0;
        }
    }
    EXPECT_EQ(most, 2);
    EXPECT_LT(closeWaits, waits / 10);
    for (const Enemy& enemy : world.state().enemies) EXPECT_GE(world.startedAttacks(enemy.id).size(), 3U);
}

TEST(Wanderer, CreepsWhileItAttacksAndGoesHomePastItsLeash) {
    TestWorld world{"..............................r..P......\n########################################"};
    world.enableGodMode();
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
    const double from = world.enemyPosition().x;
    world.movePlayer({from + 4, 1});
    world.runSeconds(1);
    EXPECT_NEAR(world.enemyPosition().x - from, 0.7, 0.02);
    world.movePlayer({from - 3, 1});
    world.hold({Button::Left});
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::LeashExceeded)));
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::ReachedHome)));
    EXPECT_EQ(world.enemy().fsm.state, AiStateId::Wander);
}

TEST(ShieldBearer, IsHurtOnlyFromBehindAndTurnsSlowly) {
    TestWorld world{"....P.....\n##########"};
    world.spawn("shield_bearer", {5.8, 1});
    world.enableGodMode();
    slash(world);
    EXPECT_EQ(world.all<HitGuarded>().size(), 1U);
    EXPECT_TRUE(world.all<ActorDamaged>().empty());

    world.movePlayer(world.enemyPosition() + Vec2{1.2, 0});
    world.tap({Button::Left});
    slash(world);
    EXPECT_EQ(world.all<ActorDamaged>().size(), 1U);
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::AttackDone)));
    const Tick free = world.now();
    while (world.enemy().facing == Facing::Left && world.now() < free + secondsToTicks(3)) {
        world.movePlayer(world.enemyPosition() + Vec2{world.now() % 2 == 0 ? 1.1 : 1.2, 0});
        world.run(1);
    }
    EXPECT_NEAR(secondsIn(world.now() - free), 0.9, 0.05);
}

TEST(Bomber, KeepsAwayAndLobsBombsThatBurn) {
    TestWorld world{"..P.................\n####################"};
    world.spawn("bomber", {4, 1});
    ASSERT_TRUE(world.runUntil(ofActor(playerId, anyEvent<StatusApplied>())));
    EXPECT_THAT(world.startedAttacks(), ElementsAre("hop", "bomb"));
    world.enableGodMode();
    world.movePlayer(world.enemyPosition() - Vec2{2.2, 0});
    world.runSeconds(4);
    EXPECT_GE(world.enemyPosition().x - world.playerPosition().x, 4.5);
}

TEST(Summoner, KeepsToItsCapTeleportsAwayAndTakesItsSummonsWithIt) {
    TestWorld world{"..........P...................\n##############################"};
    world.spawn("summoner", {15, 1});
    world.enableGodMode();
    world.runSeconds(30);
    EXPECT_EQ(world.state().enemies.size(), 3U);
    world.movePlayer(world.enemyPosition() - Vec2{1.5, 0});
    ASSERT_TRUE(world.runUntil(anyEvent<ActorTeleported>()));
    EXPECT_GT(distance(world.enemyPosition(), world.playerPosition()), 5);
    world.apply(RemoveEnemy{firstEnemyId});
    world.runSeconds(1);
    EXPECT_TRUE(world.state().enemies.empty());
}

TEST(Summoner, CallsALaterSummonWithoutAllocating) {
    TestWorld world{"..........P...................\n##############################"};
    world.spawn("summoner", {15, 1});
    world.enableGodMode();
    world.runSeconds(5);
    ASSERT_EQ(world.state().enemies.size(), 2U);
    const std::size_t before = allocationCount();
    for (Tick tick = 0; tick < secondsToTicks(10); ++tick) {
        world.simulation().step({});
        world.simulation().takeEvents();
    }
    EXPECT_EQ(allocationCount(), before);
    EXPECT_EQ(world.state().enemies.size(), 3U);
}

TEST(Haste, OpensAGapThatIsTooWideAtTheEnemysOwnSpeed) {
    const auto crosses = [](double phaseSpeedMultiplier) {
        TestWorld world{"...h.......P..\n####......####", hunterWithAbilities({})};
        State state = world.state();
        state.enemies[0].phaseSpeedMultiplier = phaseSpeedMultiplier;
        world.simulation().restore(world.simulation().content(), state);
        return world.runUntil(linkEvent(LinkPhase::Done), secondsToTicks(5));
    };
    EXPECT_FALSE(crosses(1));
    EXPECT_TRUE(crosses(1.6));
}

TEST(Effects, AFightWithThemAllAllocatesNothingAndReplaysFromASnapshot) {
    RoomDef room = roomFromGrid("..........r...P...............\n##############################");
    room.maxAttackers = 2;
    TestWorld world{room};
    for (const std::string_view id : {"shield_bearer", "bomber", "summoner"}) world.spawn(id, {18, 1});
    world.enableGodMode();
    world.runSeconds(30);
    Simulation& simulation = world.simulation();
    Simulation copy{simulation.content(), simulation.state()};
    const std::size_t before = allocationCount();
    for (Tick tick = 0; tick < secondsToTicks(15); ++tick) {
        simulation.step({});
        simulation.takeEvents();
    }
    EXPECT_EQ(allocationCount(), before);
    for (Tick tick = 0; tick < secondsToTicks(15); ++tick) copy.step({});
    EXPECT_EQ(computeHash(copy.state()), computeHash(simulation.state()));
}

} // namespace
} // namespace ledgehound::effects_test
