#include "support/stage.hpp"

namespace ledgehound::machine_test {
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
Tweak plain(const std::function<void(EnemyDef&)>& change = {}) {
    return tweak("hunter", [=](EnemyDef& def) {
        def.senses = {.chaseRadius = 4, .visionRadius = 6, .loseRadius = 8};
        def.brain = {.engagement = Engagement::ApproachAttack};
        def.abilities.resize(1);
        if (change) change(def);
    });
}

Tweak restingAs(Rest rest) {
    return plain([=](EnemyDef& def) { def.brain.rest = rest; });
}

Range sweptBy(Stage& stage, double seconds) {
    Range xs{stage.enemyAt().x, stage.enemyAt().x};
    for (Tick tick = 0; tick < ticksIn(seconds); ++tick) {
        stage.run(1);
        xs = xs.including(stage.enemyAt().x);
    }
    return xs;
}

void hitFromTheLeft(Stage& stage) {
    stage.movePlayer(stage.enemyAt() - Vec2{1.3, 0});
    stage.tap({Button::Attack});
    ASSERT_TRUE(stage.runUntil(of(firstEnemy, any<Damaged>()), 30));
}

TEST(Machine, ApproachesAttacksAndGoesBackToItsPost) {
    Stage stage{hall, plain()};
    stage.movePlayer({17, 1});
    ASSERT_TRUE(stage.runUntil(because(Reason::AttackDone)));
    stage.movePlayer(farAway);
    stage.runSeconds(3);
    EXPECT_THAT(stage.transitions(), ElementsAre("Idle -inChaseZone-> Approach", "Approach -attackInRange-> Attack",
                                                 "Attack -attackDone-> Approach", "Approach -leftAllZones-> Idle"));
    EXPECT_NEAR(stage.enemyAt().x, home.x, 0.2);
}

TEST(Machine, IsAlertWithinVisionAndFacesThePlayer) {
    Stage stage{hall, plain([](EnemyDef& def) { def.brain.alerts = true; })};
    stage.movePlayer({25.5, 1});
    stage.runSeconds(1);
    EXPECT_EQ(stage.enemy().facing, Facing::Right);
    EXPECT_EQ(stage.enemyAt(), home);
    for (const Vec2 place : {farAway, Vec2{25.5, 1}, Vec2{24, 1}}) {
        stage.movePlayer(place);
        stage.runUntil(any<StateChanged>());
    }
    EXPECT_THAT(stage.transitions(), ElementsAre("Idle -inVision-> Alert", "Alert -leftVision-> Idle",
                                                 "Idle -inVision-> Alert", "Alert -inChaseZone-> Approach"));
}

TEST(Machine, DoesNotFlickerAtARangeBorder) {
    for (const double border : {4.0, 6.0, 8.0}) {
        Stage stage{hall, plain([](EnemyDef& def) { def.brain.alerts = def.brain.holdsPost = true; })};
        for (int step = 0; step < 40; ++step) {
            stage.movePlayer(home + Vec2{border + (step % 2 == 0 ? -0.05 : 0.05), 0});
            stage.run(4);
        }
        EXPECT_EQ(stage.transitions().size(), border < 7 ? 1U : 0U) << border;
    }
}

TEST(Machine, WatchersMakeRoomForEachOtherWithoutChangingTheirMinds) {
    for (const double side : {-1.0, 1.0}) {
        for (const int count : {2, 6}) {
            Stage stage{hall, plain([](EnemyDef& def) {
                            def.brain.rest = Rest::Patrol;
                            def.brain.alerts = true;
                        })};
            stage.movePlayer(home + Vec2{side * 8, 0});
            for (int more = 1; more < count; ++more) stage.spawn("hunter", home - Vec2{side * more / 4, 0});
            stage.runSeconds(15);
            const auto& enemies = stage.state().enemies;
            for (const Enemy& enemy : enemies)
                EXPECT_THAT(stage.transitions(enemy.id), ElementsAre("Patrol -inVision-> Alert")) << count;
            // Between the two radii there is room for three.
            if (count == 2) {
                EXPECT_FALSE(enemies[0].body.box().overlaps(enemies[1].body.box()));
            }
        }
    }
}

TEST(Machine, NoticingTakesTheReactionTime) {
    Stage stage{hall, plain([](EnemyDef& def) { def.senses.reactionTime = 0.5; })};
    stage.movePlayer({17, 1});
    ASSERT_TRUE(stage.runUntil(entered(StateId::Approach)));
    EXPECT_NEAR(stage.now(), 31, 1);
}

TEST(Machine, AnAttackPlaysToItsEndThoughThePlayerLeaves) {
    Stage stage{hall, plain()};
    stage.movePlayer({17, 1});
    ASSERT_TRUE(stage.runUntil(entered(StateId::Attack)));
    stage.movePlayer({39, 1});
    const Vec2 stoppedAt = stage.enemyAt();
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Done)));
    EXPECT_EQ(stage.count(attackPart(AttackPart::Interrupted)), 0U);
    EXPECT_EQ(stage.enemy().facing, Facing::Left);
    EXPECT_NEAR(stage.enemyAt().x, stoppedAt.x, 0.05);
}

TEST(Machine, HoldsItsDistanceWhileCoolingDown) {
    Stage stage{hall, plain([](EnemyDef& def) { def.abilities[0].technique.cooldown = 10; })};
    stage.makeGod();
    stage.movePlayer({17, 1});
    ASSERT_TRUE(stage.runUntil(because(Reason::AttackDone)));
    stage.runSeconds(0.5);
    EXPECT_EQ(sweptBy(stage, 3).size(), 0);
    EXPECT_EQ(stage.playerAt().x, 17);
}

TEST(Machine, AFollowUpContinuesTheSameAttackState) {
    Stage stage{hall, plain([](EnemyDef& def) {
                    def.abilities.push_back({.id = "rake", .category = Category::None});
                    def.abilities[0].followUp = "rake";
                })};
    stage.movePlayer({19, 1});
    ASSERT_TRUE(stage.runUntil(because(Reason::AttackDone)));
    EXPECT_THAT(stage.attacksBegun(), ElementsAre("bite", "rake"));
}

TEST(Machine, AimFollowsThePlayerUntilItLocks) {
    for (const double aimLock : {0.0, 0.2}) {
        Stage stage{hall, plain([=](EnemyDef& def) { def.abilities[0].technique.aimLock = aimLock; })};
        stage.movePlayer({19.3, 1});
        ASSERT_TRUE(stage.runUntil(entered(StateId::Attack)));
        stage.movePlayer({22, 1});
        ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Active)));
        EXPECT_EQ(stage.enemy().facing, aimLock > 0 ? Facing::Right : Facing::Left);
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

TEST(Machine, GivesUpOnAPlayerWhomItCannotReach) {
    Stage stage{perch, plain([](EnemyDef& def) { def.senses = {.chaseRadius = 20}; })};
    ASSERT_TRUE(stage.runUntil(because(Reason::Unreachable)));
    EXPECT_NEAR(secondsIn(stage.now()), 3, 0.1);
    ASSERT_TRUE(stage.runUntil(because(Reason::Home)));
    EXPECT_THAT(stage.transitions(),
                ElementsAre("Idle -inChaseZone-> Approach", "Approach -unreachable-> Return", "Return -home-> Idle"));
    EXPECT_NEAR(stage.enemyAt().x, 8.5, 0.2);
}

TEST(Machine, OneThatHoldsAPostGivesUpOnAPlayerOutOfItsRange) {
    Stage stage{perch, plain([](EnemyDef& def) {
                    def.senses = {.chaseRadius = 20};
                    def.brain.holdsPost = true;
                })};
    stage.runSeconds(30);
    EXPECT_THAT(stage.transitions(),
                ElementsAre("Idle -inChaseZone-> Approach", "Approach -unreachable-> Return", "Return -home-> Idle"));
    stage.movePlayer(stage.enemyAt() + Vec2{1, 0});
    EXPECT_TRUE(stage.runUntil(entered(StateId::Attack), 5));
}

Tweak leashedAtSix() {
    return plain([](EnemyDef& def) {
        def.senses = {.chaseRadius = 15, .leashRadius = 6};
        def.move.walkSpeed = 1;
    });
}

TEST(Machine, TurnsBackAtItsLeashAndNotForAPlayerBeyondIt) {
    Stage stage{hall, leashedAtSix()};
    stage.movePlayer({8, 1});
    ASSERT_TRUE(stage.runUntil(because(Reason::Home)));
    EXPECT_THAT(stage.transitions(),
                ElementsAre("Idle -inChaseZone-> Approach", "Approach -leashed-> Return", "Return -home-> Idle"));
}

TEST(Machine, IgnoresThePlayerForTwoSecondsOnItsWayHome) {
    Stage stage{hall, leashedAtSix()};
    stage.movePlayer({8, 1});
    ASSERT_TRUE(stage.runUntil(because(Reason::Leashed)));
    const Tick turnedAt = stage.now();
    stage.movePlayer({22, 1});
    ASSERT_TRUE(stage.runUntil(any<StateChanged>()));
    EXPECT_EQ(stage.transitions().back(), "Return -inChaseZone-> Approach");
    EXPECT_EQ(stage.now() - turnedAt, ticksIn(2));
}

TEST(Machine, MakesANewHomeWhenTheOldIsOutOfReach) {
    Stage stage{R"(
        .h........................
        ###.......................
        ###.......................
        ###...P...................
        ##########################)",
                plain([](EnemyDef& def) {
                    def.senses = {.chaseRadius = 7};
                    def.move.jumpHeight = 0;
                })};
    ASSERT_TRUE(stage.runUntil(entered(StateId::Attack)));
    stage.movePlayer({25, 1});
    stage.runSeconds(3);
    EXPECT_EQ(stage.enemy().mind.state, StateId::Idle);
    EXPECT_NEAR(distance(stage.enemy().mind.home, stage.enemyAt()), 0, 0.2);
}

constexpr std::string_view twoCells = R"(
    ..........#.....
    ..........#.....
    ..........#.....
    ..........#.....
    .h........#.P...
    ################)";

TEST(Machine, SearchesWhereItLastSawThePlayerAndGivesUp) {
    Stage stage{twoCells, plain([](EnemyDef& def) { def.senses = {.chaseRadius = 15, .needsSight = true}; })};
    stage.runSeconds(1);
    EXPECT_THAT(stage.transitions(), IsEmpty());
    stage.movePlayer({8, 1});
    ASSERT_TRUE(stage.runUntil(entered(StateId::Approach)));
    stage.movePlayer({12.5, 1});
    ASSERT_TRUE(stage.runUntil([&] { return stage.enemy().mind.searchingSince.has_value(); }));
    const Tick arrivedAt = stage.now();
    ASSERT_TRUE(stage.runUntil(because(Reason::LeftAllZones)));
    EXPECT_NEAR(stage.enemyAt().x, 8, 0.5);
    EXPECT_EQ(stage.now() - arrivedAt, ticksIn(2));
}

TEST(Machine, SeesThroughWhatItsDataDoesNotCallABlocker) {
    Stage stage{twoCells, plain([](EnemyDef& def) {
                    def.senses = {.chaseRadius = 15, .needsSight = true, .sightBlockers = {}};
                })};
    EXPECT_TRUE(stage.runUntil(entered(StateId::Approach), 5));
}

TEST(Machine, AHitInterruptsOnceAndThenItFightsOn) {
    Stage stage{hall, plain()};
    stage.makeGod();
    stage.movePlayer({19.2, 1});
    ASSERT_TRUE(stage.runUntil(entered(StateId::Attack)));
    hitFromTheLeft(stage);
    const Tick hitAt = stage.now();
    EXPECT_EQ(stage.count(of(firstEnemy, attackPart(AttackPart::Interrupted))), 1U);
    ASSERT_TRUE(stage.runUntil(because(Reason::Recovered)));
    EXPECT_EQ(stage.now() - hitAt, ticksIn(0.3));
    EXPECT_THAT(stage.transitions(), testing::IsSupersetOf({"Attack -hit-> Hurt", "Hurt -recovered-> Approach"}));

    hitFromTheLeft(stage);
    EXPECT_EQ(stage.enemy().vitals.hp, 4);
    EXPECT_EQ(stage.count(entered(StateId::Hurt)), 1U);
}

TEST(Machine, RecoversToRestWhenThePlayerHasGone) {
    Stage stage{hall, plain()};
    hitFromTheLeft(stage);
    stage.movePlayer(farAway);
    ASSERT_TRUE(stage.runUntil(because(Reason::Recovered)));
    EXPECT_EQ(stage.transitions().back(), "Hurt -recovered-> Idle");
}

TEST(Machine, DeadIsFinalAndTheCorpseGoes) {
    Stage stage{hall, plain([](EnemyDef& def) { def.health.hp = 1; })};
    hitFromTheLeft(stage);
    EXPECT_EQ(stage.count(because(Reason::Died)), 1U);
    EXPECT_EQ(stage.count(any<Died>()), 1U);
    stage.forget();
    stage.run(ticksIn(0.6) - 1);
    EXPECT_FALSE(stage.enemy().alive());
    stage.run(1);
    EXPECT_THAT(stage.state().enemies, IsEmpty());
    EXPECT_THAT(stage.transitions(), IsEmpty());
}

TEST(Machine, ChaseWithNoAbilityOnlyPursues) {
    Stage stage{hall, plain([](EnemyDef& def) { def.brain.engagement = Engagement::ChaseAbility; })};
    stage.movePlayer({17, 1});
    stage.runSeconds(2);
    EXPECT_LT(stage.enemyAt().x, 18.5);
    stage.movePlayer({39, 1});
    stage.run(2);
    EXPECT_THAT(stage.transitions(), ElementsAre("Idle -inChaseZone-> Chase", "Chase -leftAllZones-> Idle"));
    EXPECT_THAT(stage.attacksBegun(), IsEmpty());
}

TEST(Patrol, WalksToEachSideOfHomeAndWaitsThere) {
    Stage stage{hall, restingAs(Rest::Patrol)};
    EXPECT_THAT(stage.simulation().patrolOf(stage.enemy()), ElementsAre(Vec2{15.5, 1}, Vec2{25.5, 1}));
    ASSERT_TRUE(stage.runUntil([&] { return stage.enemyAt().x < 15.51; }));
    EXPECT_LT(sweptBy(stage, 0.45).size(), 0.02);
    const Range swept = sweptBy(stage, 10);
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
        Stage stage{grid, restingAs(Rest::Patrol)};
        EXPECT_GT(sweptBy(stage, 10).size(), 2.5);
        EXPECT_THAT(stage.all<Linked>(), IsEmpty());
        EXPECT_THAT(stage.all<Damaged>(), IsEmpty());
        EXPECT_THAT(stage.all<PathFailed>(), IsEmpty());
    }
}

TEST(Patrol, WalksTheRoomsPoints) {
    RoomDef room = roomOf(hall);
    room.actors[0].patrol = {{22, 1}, {30, 1}};
    Stage stage{room, restingAs(Rest::Patrol)};
    stage.runSeconds(1);
    const Range swept = sweptBy(stage, 10);
    EXPECT_NEAR(swept.min, 22, 0.05);
    EXPECT_NEAR(swept.max, 30, 0.05);
}

TEST(Wander, RoamsWithinItsRadius) {
    Stage stage{hall, restingAs(Rest::Wander)};
    const Range swept = sweptBy(stage, 40);
    EXPECT_GT(swept.size(), 4);
    EXPECT_GE(swept.min, home.x - 4.05);
    EXPECT_LE(swept.max, home.x + 4.05);
}

TEST(Budget, TheNearestBrainRunsAndKeepsItsPlaceWhileItFights) {
    Stage stage{hall, [](Data& data) {
                    enemyIn(data, "hunter").senses = {.chaseRadius = 50};
                    data.game.maxActive = 1;
                }};
    const ActorId farther = stage.spawn("hunter", {30, 1});
    stage.runSeconds(1);
    EXPECT_THAT(stage.transitions(), Contains("Patrol -inChaseZone-> Approach"));
    EXPECT_EQ(stage.enemyAt(farther).x, 30);
    stage.movePlayer({39, 1});
    EXPECT_FALSE(stage.runUntil(of(farther, entered(StateId::Approach)), 24));
    stage.apply(RemoveEnemy{firstEnemy});
    EXPECT_TRUE(stage.runUntil(of(farther, entered(StateId::Approach)), 12));
}

TEST(Budget, APausedEnemyFirstFinishesItsAttack) {
    Stage stage{hall};
    const ActorId nearer = stage.spawn("hunter", {32, 1});
    stage.movePlayer({19, 1});
    ASSERT_TRUE(stage.runUntil(entered(StateId::Attack)));
    stage.movePlayer({30, 1});
    ASSERT_TRUE(stage.runUntil(of(nearer, entered(StateId::Approach))));
    stage.edit([](Data& data) { data.game.maxActive = 1; });
    EXPECT_TRUE(stage.runUntil(of(firstEnemy, because(Reason::AttackDone))));
    EXPECT_TRUE(stage.enemy().paused());
}

TEST(Senses, EachOfManyRaysReachesTheEnemyThatAsked) {
    Stage stage{twoCells,
                [](Data& data) {
                    enemyIn(data, "shooter").senses.visionRadius = 30;
                    enemyIn(data, "shooter").move.kind = Locomotion::Still;
                    data.game.maxActive = 0;
                },
                {.placed = false}};
    for (int index = 0; index < 1500; ++index) stage.spawn("shooter", {index % 3 == 0 ? 5.0 : 15.0, 1});
    stage.run(2);
    for (const Enemy& enemy : stage.state().enemies)
        ASSERT_EQ(enemy.awareness.seesPlayer, enemy.body.position.x > 10) << enemy.id.value;
}

} // namespace
} // namespace ledgehound::machine_test
