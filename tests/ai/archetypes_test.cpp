#include "support/test_world.hpp"

#include <ledgehound/io/room_file.hpp>
#include <ledgehound/nav/route.hpp>

namespace ledgehound::archetypes_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view plain = R"(
    ............................................................
    ............................................................
    ............................................................
    ............................................................
    .P..........................................................
    ############################################################)";

const EventPredicate playerHurt = ofActor(playerId, anyEvent<ActorDamaged>());

TEST(Walker, CatchesAPlayerWhoWalksButNotOneWhoRuns) {
    for (const bool runs : {false, true}) {
        TestWorld world{plain};
        world.spawn("walker", {10, 1}, Facing::Right);
        world.movePlayer({12, 1});
        world.hold(runs ? Buttons{Button::Right, Button::Run} : Buttons{Button::Right});
        EXPECT_EQ(world.runUntil(enteredState(AiStateId::Attack), secondsToTicks(7)), !runs);
    }
}

TEST(Walker, LandsItsHitHalfWayThroughTheSwing) {
    TestWorld world{plain};
    world.spawn("walker", {3.5, 1});
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Done)));
    const Tick middle = (world.eventTicks(attackEvent(AttackPhase::Windup))[0] + world.now() - 1) / 2;
    EXPECT_THAT(world.eventTicks(playerHurt), ElementsAre(middle));
    EXPECT_EQ(world.player().healthState.hp, testData().player.health.hp - 1);
}

TEST(Walker, CrossesTileSeamsAtAnEvenPace) {
    TestWorld world{plain};
    world.spawn("walker", {30, 1});
    world.run(10);
    for (int tick = 0; tick < 120; ++tick) {
        world.run(1);
        ASSERT_NEAR(world.enemy().previousPosition.x - world.enemyPosition().x, 2 * secondsPerTick, 1e-9);
        ASSERT_NEAR(world.enemyPosition().y, 1, 1e-9);
    }
}

Range heightsOver(TestWorld& world, double seconds) {
    Range heights{world.enemyPosition().y, world.enemyPosition().y};
    for (Tick tick = 0; tick < secondsToTicks(seconds); ++tick) {
        world.run(1);
        heights = heights.expandedToInclude(world.enemyPosition().y);
    }
    return heights;
}

TEST(Flyer, BobsAboutItsHome) {
    TestWorld world{plain};
    world.spawn("flyer", {30, 3});
    const Range heights = heightsOver(world, 20);
    EXPECT_NEAR(heights.min, 2.5, 0.1);
    EXPECT_NEAR(heights.max, 3.5, 0.1);
}

TEST(Flyer, HurtsByTouchAgainAndAgain) {
    TestWorld world{plain};
    world.spawn("flyer", {4, 3});
    world.runSeconds(6);
    EXPECT_GE(world.count(playerHurt), 3U);
}

TEST(Flyer, ComesHomeFromItsLeashAndBobsThere) {
    TestWorld world{plain};
    world.spawn("flyer", {30, 3});
    ASSERT_TRUE(world.runUntil([&] {
        world.movePlayer({world.enemyPosition().x + 3, 1});
        return world.enemy().fsm.state == AiStateId::Return;
    }));
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::ReachedHome)));
    world.runSeconds(4);
    const Range heights = heightsOver(world, 4);
    EXPECT_NEAR(world.enemyPosition().x, 30, 0.3);
    EXPECT_NEAR(heights.middle(), 3, 0.3);
    EXPECT_NEAR(heights.size(), 1, 0.1);
}

TEST(Shooter, WindsUpShootsAndHoldsItsPost) {
    TestWorld world{plain};
    world.spawn("shooter", {4.5, 1});
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
    world.run(secondsToTicks(0.6) - 1);
    EXPECT_THAT(world.state().projectiles, IsEmpty());
    world.run(1);
    ASSERT_EQ(world.state().projectiles.size(), 1U);
    EXPECT_NEAR(length(world.state().projectiles[0].motion.velocity), 4, 1e-9);
    ASSERT_TRUE(world.runUntil(playerHurt));
    EXPECT_EQ(world.all<ActorDamaged>(playerId)[0].source, firstEnemyId);
    world.movePlayer({1.5, 1});
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
    EXPECT_EQ(world.now() - 1 - world.eventTicks(attackEvent(AttackPhase::Done))[0], secondsToTicks(2));
    EXPECT_EQ(world.enemyPosition().x, 4.5);
}

constexpr std::string_view walledOff = R"(
    ...#...
    ...#...
    ..P#s..
    #######)";

TEST(Shooter, NeedsSight) {
    TestWorld world{walledOff};
    world.runSeconds(3);
    EXPECT_THAT(world.transitions(), IsEmpty());
}

TEST(Shot, NeverPassesTerrainAtAnySpeedOrFromAMuzzleInAWall) {
    for (const double speed : {4.0, 1000.0})
        for (const double muzzle : {0.2, 1.0, 1.8}) {
            TestWorld world{walledOff, tweakEnemy("shooter", [=](EnemyDef& def) {
                                def.senses.sightBlockers = {};
                                def.abilities[0].params.speed = speed;
                                def.abilities[0].params.hitOffset.x = muzzle;
                            })};
            // By itself it would hold its fire.
            world.apply(PossessEnemy{firstEnemyId});
            world.tap({Button::Attack});
            ASSERT_TRUE(world.runUntil(anyEvent<ProjectileEnded>()));
            EXPECT_NEAR(world.all<ProjectileEnded>()[0].at.x, 4, 0.01);
            EXPECT_EQ(world.count(playerHurt), 0U);
        }
}

TEST(Shot, HitsAtAnySpeedAndEndsOfOldAgeOtherwise) {
    TestWorld fast{plain, tweakEnemy("shooter", [](EnemyDef& def) { def.abilities[0].params.speed = 1000; })};
    fast.spawn("shooter", {4.5, 1});
    EXPECT_TRUE(fast.runUntil(playerHurt, 60));

    TestWorld dodged{plain, tweakEnemy("shooter", [](EnemyDef& def) { def.abilities[0].params.hitOffset.y = -0.05; })};
    dodged.spawn("shooter", {30, 1});
    dodged.movePlayer({27, 1});
    ASSERT_TRUE(dodged.runUntil(attackEvent(AttackPhase::Active)));
    const Tick firedAt = dodged.now();
    dodged.movePlayer({50, 1});
    ASSERT_TRUE(dodged.runUntil(anyEvent<ProjectileEnded>()));
    EXPECT_EQ(dodged.now() - firedAt, secondsToTicks(3));
}

TEST(Guard, ChargesWhereItTelegraphedThenRestsAndGoesBack) {
    TestWorld world{plain};
    world.spawn("guard", {30, 1});
    world.movePlayer({28.2, 1});
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
    world.movePlayer({40, 1});
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::ChaseAbilityDone)));
    EXPECT_NEAR(world.enemyPosition().x, 27, 0.03);
    world.runSeconds(3);
    EXPECT_NEAR(world.enemyPosition().x, 30, 0.2);
    EXPECT_THAT(world.transitions(), ElementsAre("Idle -inChaseZone-> Chase", "Chase -dashDone-> Idle"));
}

TEST(Guard, ChargesAgainOnlyOnceItHasCooledDown) {
    TestWorld world{"..Pg....\n########"};
    world.enableGodMode();
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::ChaseAbilityDone)));
    const Tick restedAt = world.now();
    ASSERT_TRUE(world.runUntil([&] {
        world.movePlayer({std::max(0.4, world.enemyPosition().x - 1.5), 1});
        return world.enemy().fsm.state == AiStateId::Chase;
    }));
    EXPECT_NEAR(world.now() - restedAt, secondsToTicks(2.5), 1);
}

TEST(Guard, StopsAtALedge) {
    TestWorld world{"....g.P...\n######.###"};
    world.movePlayer({6.2, 1});
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Done)));
    EXPECT_THAT(world.enemyPosition().x, testing::AllOf(testing::Gt(5.4), testing::Le(6.001)));
    EXPECT_TRUE(world.enemy().body.grounded());
}

TEST(Guard, HurtsButNeverPushesThePlayerIntoAWall) {
    TestWorld world{"#.......\n#Pg.....\n########"};
    for (int tick = 0; tick < 150; ++tick) {
        world.run(1);
        ASSERT_TRUE(world.simulation().atlas().terrain().fits(world.player().body.box())) << tick;
    }
    EXPECT_EQ(world.count(playerHurt), 1U);
    EXPECT_LT(world.eventTicks(attackEvent(AttackPhase::Recovery))[0] -
                  world.eventTicks(attackEvent(AttackPhase::Active))[0],
              20);
}

/// The attacks that a hunter chooses, when all three are always eligible together.
std::vector<std::string> choicesUnder(AttackSelectionMode mode, std::size_t count) {
    TestWorld world{".P.h..\n######", tweakEnemy("hunter", [=](EnemyDef& def) {
                        def.brain.selection = mode;
                        for (AbilityDef& ability : def.abilities)
                            ability.params = {.triggerRange = {.radius = 5}, .windup = 0, .recovery = 0, .cooldown = 0};
                    })};
    world.enableGodMode();
    for (std::size_t attack = 0; attack < count; ++attack) world.runUntil(enteredState(AiStateId::Attack));
    return world.startedAttacks();
}

TEST(Hunter, VariesItsAttacksByWeightAndNotByPriority) {
    const std::vector<std::string> weighted = choicesUnder(AttackSelectionMode::Weighted, 1200);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(weighted, "bite")), 600, 60);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(weighted, "pounce")), 400, 60);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(weighted, "spit")), 200, 60);
    EXPECT_EQ(choicesUnder(AttackSelectionMode::Priority, 20), std::vector<std::string>(20, "bite"));
}

TEST(Hunter, UsesAllThreeAttacksInAFight) {
    TestWorld world{plain};
    world.enableGodMode();
    world.movePlayer({30, 1});
    world.spawn("hunter", {38, 1});
    world.runSeconds(20);
    EXPECT_THAT(world.startedAttacks(), testing::IsSupersetOf({"bite", "pounce", "spit"}));
}

RoomDef testRoom() {
    Diagnostics diagnostics;
    return loadRoom("test_room", {}, diagnostics).value();
}

TEST(TestRoom, TheHunterCrossesTheCourseAttacksAndGoesBackToItsPatrol) {
    TestWorld world{testRoom()};
    const ActorId hunter = world.state().enemies.back().id;
    const Vec2 start = world.playerPosition();
    world.enableGodMode();
    world.movePlayer({73, 6});
    ASSERT_TRUE(world.runUntil(ofActor(hunter, enteredState(AiStateId::Approach))));
    world.movePlayer({67, 3});
    ASSERT_TRUE(world.runUntil(ofActor(hunter, enteredState(AiStateId::Attack))));
    ASSERT_TRUE(world.runUntil(ofActor(hunter, changedStateBecause(TransitionReason::AttackDone))));

    world.movePlayer({60, 3});
    ASSERT_TRUE(world.runUntil(ofActor(hunter, enteredState(AiStateId::Attack))));
    EXPECT_THAT(world.completedLinks(hunter), testing::IsSupersetOf({LinkKind::Jump, LinkKind::Fall}));

    world.movePlayer(start);
    ASSERT_TRUE(world.runUntil(ofActor(hunter, enteredState(AiStateId::Patrol))));
    for (const Vec2 point : world.simulation().getPatrolPoints(world.enemy(hunter)))
        EXPECT_TRUE(world.runUntil([&] { return distance(world.enemyPosition(hunter), point) < 0.1; }));
    EXPECT_THAT(world.all<ActorDamaged>(hunter), IsEmpty());
    EXPECT_EQ(world.count(linkEvent(LinkPhase::Missed)), 0U);
}

TEST(TestRoom, NoEnemyComesToHarmOrVanishesWhileThePlayerIsFarOff) {
    TestWorld world{testRoom()};
    const std::size_t placed = world.state().enemies.size();
    world.runSeconds(30);
    EXPECT_EQ(world.state().enemies.size(), placed);
    EXPECT_EQ(world.count(anyEvent<ActorDamaged>()), 0U);
    EXPECT_EQ(world.count(anyEvent<PathFailed>()), 0U);
}

TEST(TestRoom, ThePlayerCanCrossItBothWays) {
    const Content content{testData(), testRoom()};
    const auto mesh = content.atlas().mesh(makeAgentParams(content.data().player, content.data().game));
    const Vec2 start = findPlayerStart(content);
    const Vec2 end{content.atlas().terrain().size().x - 2, 4};
    EXPECT_TRUE(std::holds_alternative<Route>(findRoute(*mesh, start, end)));
    EXPECT_TRUE(std::holds_alternative<Route>(findRoute(*mesh, end, start)));
}

} // namespace
} // namespace ledgehound::archetypes_test
