#include "support/test_world.hpp"

namespace ledgehound::state_machine_test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view hall = R"(
    ........................................
    ........................................
    .P..................h...................
    ########################################)";
constexpr Vec2 home{20.5, 1};
constexpr Vec2 farAway{1.5, 1};

/// A hunter that stands idle, has only its bite, chases within 4 and gives up beyond 8.
DataTweak idleHunter(const std::function<void(EnemyDef&)>& change = {}) {
    return tweakEnemy("hunter", [=](EnemyDef& def) {
        def.senses = {.chaseRadius = 4, .visionRadius = 6, .loseRadius = 8};
        def.brain = {.engagement = EngagementMode::ApproachAttack};
        def.abilities.resize(1);
        if (change) change(def);
    });
}

DataTweak restingAs(RestBehavior rest) {
    return idleHunter([=](EnemyDef& def) { def.brain.rest = rest; });
}

Range sweptBy(TestWorld& world, double seconds) {
    Range xs{world.enemyPosition().x, world.enemyPosition().x};
    for (Tick tick = 0; tick < secondsToTicks(seconds); ++tick) {
        world.run(1);
        xs = xs.expandedToInclude(world.enemyPosition().x);
    }
    return xs;
}

void hitFromTheLeft(TestWorld& world) {
    world.movePlayer(world.enemyPosition() - Vec2{1.3, 0});
    world.tap({Button::Attack});
    ASSERT_TRUE(world.runUntil(ofActor(firstEnemyId, anyEvent<ActorDamaged>()), 30));
}

TEST(StateMachine, ApproachesAttacksAndGoesBackToItsPost) {
    TestWorld world{hall, idleHunter()};
    world.movePlayer({17, 1});
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::AttackDone)));
    world.movePlayer(farAway);
    world.runSeconds(3);
    EXPECT_THAT(world.transitions(), ElementsAre("Idle -inChaseZone-> Approach", "Approach -attackInRange-> Attack",
                                                 "Attack -attackDone-> Approach", "Approach -leftAllZones-> Idle"));
    EXPECT_NEAR(world.enemyPosition().x, home.x, 0.2);
}

TEST(StateMachine, IsAlertWithinVisionAndFacesThePlayer) {
    TestWorld world{hall, idleHunter([](EnemyDef& def) { def.brain.alertsOnSight = true; })};
    world.movePlayer({25.5, 1});
    world.runSeconds(1);
    EXPECT_EQ(world.enemy().facing, Facing::Right);
    EXPECT_EQ(world.enemyPosition(), home);
    for (const Vec2 place : {farAway, Vec2{25.5, 1}, Vec2{24, 1}}) {
        world.movePlayer(place);
        world.runUntil(anyEvent<AiStateChanged>());
    }
    EXPECT_THAT(world.transitions(), ElementsAre("Idle -inVision-> Alert", "Alert -leftVision-> Idle",
                                                 "Idle -inVision-> Alert", "Alert -inChaseZone-> Approach"));
}

TEST(StateMachine, DoesNotFlickerAtARangeBorder) {
    for (const double border : {4.0, 6.0, 8.0}) {
        TestWorld world{hall, idleHunter([](EnemyDef& def) { def.brain.alertsOnSight = def.brain.holdsPost = true; })};
        for (int step = 0; step < 40; ++step) {
            world.movePlayer(home + Vec2{border + (step % 2 == 0 ? -0.05 : 0.05), 0});
            world.run(4);
        }
        EXPECT_EQ(world.transitions().size(), border < 7 ? 1U : 0U) << border;
    }
}

TEST(StateMachine, AlertEnemiesMakeRoomForEachOtherWithoutChangingState) {
    for (const double side : {-1.0, 1.0}) {
        for (const int count : {2, 6}) {
            TestWorld world{hall, idleHunter([](EnemyDef& def) {
                                def.brain.rest = RestBehavior::Patrol;
                                def.brain.alertsOnSight = true;
                            })};
            world.movePlayer(home + Vec2{side * 8, 0});
            for (int more = 1; more < count; ++more) world.spawn("hunter", home - Vec2{side * more / 4, 0});
            world.runSeconds(15);
            const auto& enemies = world.state().enemies;
            for (const Enemy& enemy : enemies)
                EXPECT_THAT(world.transitions(enemy.id), ElementsAre("Patrol -inVision-> Alert")) << count;
            // Between the two radii there is room for three.
            if (count == 2) {
                EXPECT_FALSE(enemies[0].body.box().overlaps(enemies[1].body.box()));
            }
        }
    }
}

TEST(StateMachine, NoticingTakesTheReactionTime) {
    TestWorld world{hall, idleHunter([](EnemyDef& def) { def.senses.reactionTime = 0.5; })};
    world.movePlayer({17, 1});
    ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Approach)));
    EXPECT_NEAR(world.now(), 31, 1);
}

TEST(StateMachine, AnAttackPlaysToItsEndThoughThePlayerLeaves) {
    TestWorld world{hall, idleHunter()};
    world.movePlayer({17, 1});
    ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Attack)));
    world.movePlayer({39, 1});
    const Vec2 stoppedAt = world.enemyPosition();
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Done)));
    EXPECT_EQ(world.count(attackEvent(AttackPhase::Interrupted)), 0U);
    EXPECT_EQ(world.enemy().facing, Facing::Left);
    EXPECT_NEAR(world.enemyPosition().x, stoppedAt.x, 0.05);
}

TEST(StateMachine, HoldsItsDistanceWhileCoolingDown) {
    TestWorld world{hall, idleHunter([](EnemyDef& def) { def.abilities[0].params.cooldown = 10; })};
    world.enableGodMode();
    world.movePlayer({17, 1});
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::AttackDone)));
    world.runSeconds(0.5);
    EXPECT_EQ(sweptBy(world, 3).size(), 0);
    EXPECT_EQ(world.playerPosition().x, 17);
}

TEST(StateMachine, AFollowUpContinuesTheSameAttackState) {
    TestWorld world{hall, idleHunter([](EnemyDef& def) {
                        def.abilities.push_back({.id = "rake", .category = AbilityCategory::None});
                        def.abilities[0].followUp = "rake";
                    })};
    world.movePlayer({19, 1});
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::AttackDone)));
    EXPECT_THAT(world.startedAttacks(), ElementsAre("bite", "rake"));
}

TEST(StateMachine, AimFollowsThePlayerUntilItLocks) {
    for (const double aimLockAfterSeconds : {0.0, 0.2}) {
        TestWorld world{hall, idleHunter([=](EnemyDef& def) {
                            def.abilities[0].params.aimLockAfterSeconds = aimLockAfterSeconds;
                        })};
        world.movePlayer({19.3, 1});
        ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Attack)));
        world.movePlayer({22, 1});
        ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Active)));
        EXPECT_EQ(world.enemy().facing, aimLockAfterSeconds > 0 ? Facing::Right : Facing::Left);
    }
}

constexpr std::string_view perch = R"(
    ..P.........
    .###........
    ............
    ............
    ............
    ............
    ............
    ........h...
    ############)";

TEST(StateMachine, GivesUpOnAPlayerWhomItCannotReach) {
    TestWorld world{perch, idleHunter([](EnemyDef& def) { def.senses = {.chaseRadius = 20}; })};
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::Unreachable)));
    EXPECT_NEAR(secondsIn(world.now()), 3, 0.1);
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::ReachedHome)));
    EXPECT_THAT(world.transitions(),
                ElementsAre("Idle -inChaseZone-> Approach", "Approach -unreachable-> Return", "Return -home-> Idle"));
    EXPECT_NEAR(world.enemyPosition().x, 8.5, 0.2);
}

TEST(StateMachine, OneThatHoldsAPostGivesUpOnAPlayerOutOfItsRange) {
    TestWorld world{perch, idleHunter([](EnemyDef& def) {
                        def.senses = {.chaseRadius = 20};
                        def.brain.holdsPost = true;
                    })};
    world.runSeconds(30);
    EXPECT_THAT(world.transitions(),
                ElementsAre("Idle -inChaseZone-> Approach", "Approach -unreachable-> Return", "Return -home-> Idle"));
    world.movePlayer(world.enemyPosition() + Vec2{1, 0});
    EXPECT_TRUE(world.runUntil(enteredState(AiStateId::Attack), 5));
}

DataTweak leashedAtSix() {
    return idleHunter([](EnemyDef& def) {
        def.senses = {.chaseRadius = 15, .leashRadius = 6};
        def.move.walkSpeed = 1;
    });
}

TEST(StateMachine, TurnsBackAtItsLeashAndNotForAPlayerBeyondIt) {
    TestWorld world{hall, leashedAtSix()};
    world.movePlayer({8, 1});
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::ReachedHome)));
    EXPECT_THAT(world.transitions(),
                ElementsAre("Idle -inChaseZone-> Approach", "Approach -leashed-> Return", "Return -home-> Idle"));
}

TEST(StateMachine, IgnoresThePlayerForTwoSecondsOnItsWayHome) {
    TestWorld world{hall, leashedAtSix()};
    world.movePlayer({8, 1});
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::LeashExceeded)));
    const Tick turnedAt = world.now();
    world.movePlayer({22, 1});
    ASSERT_TRUE(world.runUntil(anyEvent<AiStateChanged>()));
    EXPECT_EQ(world.transitions().back(), "Return -inChaseZone-> Approach");
    EXPECT_EQ(world.now() - turnedAt, secondsToTicks(2));
}

TEST(StateMachine, MakesANewHomeWhenTheOldIsOutOfReach) {
    TestWorld world{R"(
        .h........................
        ###.......................
        ###.......................
        ###...P...................
        ##########################)",
                    idleHunter([](EnemyDef& def) {
                        def.senses = {.chaseRadius = 7};
                        def.move.jumpHeight = 0;
                    })};
    ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Attack)));
    world.movePlayer({25, 1});
    world.runSeconds(3);
    EXPECT_EQ(world.enemy().fsm.state, AiStateId::Idle);
    EXPECT_NEAR(distance(world.enemy().fsm.home, world.enemyPosition()), 0, 0.2);
}

constexpr std::string_view twoCells = R"(
    ..........#.....
    ..........#.....
    ..........#.....
    ..........#.....
    .h........#.P...
    ################)";

TEST(StateMachine, SearchesWhereItLastSawThePlayerAndGivesUp) {
    TestWorld world{twoCells, idleHunter([](EnemyDef& def) { def.senses = {.chaseRadius = 15, .needsSight = true}; })};
    world.runSeconds(1);
    EXPECT_THAT(world.transitions(), IsEmpty());
    world.movePlayer({8, 1});
    ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Approach)));
    world.movePlayer({12.5, 1});
    ASSERT_TRUE(world.runUntil([&] { return world.enemy().fsm.searchingSince.has_value(); }));
    const Tick arrivedAt = world.now();
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::LeftAllZones)));
    EXPECT_NEAR(world.enemyPosition().x, 8, 0.5);
    EXPECT_EQ(world.now() - arrivedAt, secondsToTicks(2));
}

TEST(StateMachine, SeesThroughWhatItsDataDoesNotCallABlocker) {
    TestWorld world{twoCells, idleHunter([](EnemyDef& def) {
                        def.senses = {.chaseRadius = 15, .needsSight = true, .sightBlockers = {}};
                    })};
    EXPECT_TRUE(world.runUntil(enteredState(AiStateId::Approach), 5));
}

TEST(StateMachine, AHitInterruptsOnceAndThenItFightsOn) {
    TestWorld world{hall, idleHunter()};
    world.enableGodMode();
    world.movePlayer({19.2, 1});
    ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Attack)));
    hitFromTheLeft(world);
    const Tick lastHitTick = world.now();
    EXPECT_EQ(world.count(ofActor(firstEnemyId, attackEvent(AttackPhase::Interrupted))), 1U);
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::Recovered)));
    EXPECT_EQ(world.now() - lastHitTick, secondsToTicks(0.3));
    EXPECT_THAT(world.transitions(), testing::IsSupersetOf({"Attack -hit-> Hurt", "Hurt -recovered-> Approach"}));

    hitFromTheLeft(world);
    EXPECT_EQ(world.enemy().healthState.hp, 4);
    EXPECT_EQ(world.count(enteredState(AiStateId::Hurt)), 1U);
}

TEST(StateMachine, RecoversToRestWhenThePlayerHasGone) {
    TestWorld world{hall, idleHunter()};
    hitFromTheLeft(world);
    world.movePlayer(farAway);
    ASSERT_TRUE(world.runUntil(changedStateBecause(TransitionReason::Recovered)));
    EXPECT_EQ(world.transitions().back(), "Hurt -recovered-> Idle");
}

TEST(StateMachine, DeadIsFinalAndTheCorpseGoes) {
    TestWorld world{hall, idleHunter([](EnemyDef& def) { def.health.hp = 1; })};
    hitFromTheLeft(world);
    EXPECT_EQ(world.count(changedStateBecause(TransitionReason::ActorDied)), 1U);
    EXPECT_EQ(world.count(anyEvent<ActorDied>()), 1U);
    world.clearEvents();
    world.run(secondsToTicks(0.6) - 1);
    EXPECT_FALSE(world.enemy().alive());
    world.run(1);
    EXPECT_THAT(world.state().enemies, IsEmpty());
    EXPECT_THAT(world.transitions(), IsEmpty());
}

TEST(StateMachine, ChaseWithNoAbilityOnlyPursues) {
    TestWorld world{hall, idleHunter([](EnemyDef& def) { def.brain.engagement = EngagementMode::ChaseAbility; })};
    world.movePlayer({17, 1});
    world.runSeconds(2);
    EXPECT_LT(world.enemyPosition().x, 18.5);
    world.movePlayer({39, 1});
    world.run(2);
    EXPECT_THAT(world.transitions(), ElementsAre("Idle -inChaseZone-> Chase", "Chase -leftAllZones-> Idle"));
    EXPECT_THAT(world.startedAttacks(), IsEmpty());
}

TEST(Patrol, WalksToEachSideOfHomeAndWaitsThere) {
    TestWorld world{hall, restingAs(RestBehavior::Patrol)};
    EXPECT_THAT(world.simulation().getPatrolPoints(world.enemy()), ElementsAre(Vec2{15.5, 1}, Vec2{25.5, 1}));
    ASSERT_TRUE(world.runUntil([&] { return world.enemyPosition().x < 15.51; }));
    EXPECT_LT(sweptBy(world, 0.45).size(), 0.02);
    const Range swept = sweptBy(world, 10);
    EXPECT_NEAR(swept.min, 15.5, 0.05);
    EXPECT_NEAR(swept.max, 25.5, 0.05);
}

TEST(Patrol, TurnsAtLedgesWallsAndSpikesAndFollowsSlopes) {
    for (const std::string_view grid : {R"(
        ................#.......
        .P..............#..h....
        ###.............######..)",
                                        R"(
        ...................h....
        .P.............../###...
        ###...........^^/####^^.
        ###...........##########)"}) {
        TestWorld world{grid, restingAs(RestBehavior::Patrol)};
        EXPECT_GT(sweptBy(world, 10).size(), 2.5);
        EXPECT_THAT(world.all<Linked>(), IsEmpty());
        EXPECT_THAT(world.all<ActorDamaged>(), IsEmpty());
        EXPECT_THAT(world.all<PathFailed>(), IsEmpty());
    }
}

TEST(Patrol, WalksTheRoomsPoints) {
    RoomDef room = roomFromGrid(hall);
    room.actors[0].patrol = {{22, 1}, {30, 1}};
    TestWorld world{room, restingAs(RestBehavior::Patrol)};
    world.runSeconds(1);
    const Range swept = sweptBy(world, 10);
    EXPECT_NEAR(swept.min, 22, 0.05);
    EXPECT_NEAR(swept.max, 30, 0.05);
}

TEST(Wander, RoamsWithinItsRadius) {
    TestWorld world{hall, restingAs(RestBehavior::Wander)};
    const Range swept = sweptBy(world, 40);
    EXPECT_GT(swept.size(), 4);
    EXPECT_GE(swept.min, home.x - 4.05);
    EXPECT_LE(swept.max, home.x + 4.05);
}

TEST(ActiveBrainLimit, TheNearestBrainRunsAndKeepsItsPlaceWhileItFights) {
    TestWorld world{hall, [](Data& data) {
                        enemyById(data, "hunter").senses = {.chaseRadius = 50};
                        data.game.maxActiveEnemies = 1;
                    }};
    const ActorId farther = world.spawn("hunter", {30, 1});
    world.runSeconds(1);
    EXPECT_THAT(world.transitions(), Contains("Patrol -inChaseZone-> Approach"));
    EXPECT_EQ(world.enemyPosition(farther).x, 30);
    world.movePlayer({39, 1});
    EXPECT_FALSE(world.runUntil(ofActor(farther, enteredState(AiStateId::Approach)), 24));
    world.apply(RemoveEnemy{firstEnemyId});
    EXPECT_TRUE(world.runUntil(ofActor(farther, enteredState(AiStateId::Approach)), 12));
}

TEST(ActiveBrainLimit, APausedEnemyFirstFinishesItsAttack) {
    TestWorld world{hall};
    const ActorId nearer = world.spawn("hunter", {32, 1});
    world.movePlayer({19, 1});
    ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Attack)));
    world.movePlayer({30, 1});
    ASSERT_TRUE(world.runUntil(ofActor(nearer, enteredState(AiStateId::Approach))));
    world.edit([](Data& data) { data.game.maxActiveEnemies = 1; });
    EXPECT_TRUE(world.runUntil(ofActor(firstEnemyId, changedStateBecause(TransitionReason::AttackDone))));
    EXPECT_TRUE(world.enemy().paused());
}

TEST(Senses, EachOfManyRaysReachesTheEnemyThatAsked) {
    TestWorld world{twoCells,
                    [](Data& data) {
                        enemyById(data, "shooter").senses.visionRadius = 30;
                        enemyById(data, "shooter").move.kind = LocomotionKind::Still;
                        data.game.maxActiveEnemies = 0;
                    },
                    {.placed = false}};
    for (int index = 0; index < 1500; ++index) world.spawn("shooter", {index % 3 == 0 ? 5.0 : 15.0, 1});
    world.run(2);
    for (const Enemy& enemy : world.state().enemies)
        ASSERT_EQ(enemy.awareness.seesTarget, enemy.body.position.x > 10) << enemy.id.value;
}

} // namespace
} // namespace ledgehound::state_machine_test
