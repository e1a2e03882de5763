#include "support/test_world.hpp"

namespace ledgehound::player_test {
namespace {

using enum Button;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view field = R"(
    ..............................
    ..............................
    ..............................
    ..............................
    ..P...........................
    ##############################)";

constexpr std::string_view ledge = R"(
    ..P.......
    ###.......
    ###.......
    ###.......
    ##########)";

/// Walkers become harmless, stand still and have plenty of hp.
void dummies(Data& data) {
    EnemyDef& walker = enemyById(data, "walker");
    walker.senses = {.chaseRadius = 0};
    walker.brain.rest = RestBehavior::Idle;
    walker.health.hp = 10;
}

double highestIn(TestWorld& world, Tick ticks) {
    double highest = world.playerPosition().y;
    for (Tick tick = 0; tick < ticks; ++tick) {
        world.run(1);
        highest = std::max(highest, world.playerPosition().y);
    }
    return highest;
}

TEST(Player, WalksAndRuns) {
    TestWorld world{field};
    world.hold({Right}).run(20);
    EXPECT_DOUBLE_EQ(world.player().body.velocity.x, 2.7);
    world.hold({Right, Button::Run}).run(20);
    EXPECT_DOUBLE_EQ(world.player().body.velocity.x, 6);
    world.hold({Left}).run(1);
    EXPECT_EQ(world.player().facing, Facing::Left);
}

TEST(Player, JumpsAsHighAsTheButtonIsHeldAndOncePerPress) {
    TestWorld world{field};
    EXPECT_NEAR(highestIn(world.hold({Jump}), 120), 1 + 3.4, 0.01);
    EXPECT_EQ(world.count(moveEvent(MoveEventKind::Jump)), 1U);
    world.hold({}).run(1);
    world.tap({Jump});
    EXPECT_LT(highestIn(world, 60), 2.2);
}

TEST(Player, CanStillJumpJustAfterALedge) {
    for (const Tick late : {5, 7}) {
        TestWorld world{ledge};
        ASSERT_TRUE(world.hold({Right}).runUntil([&] { return !world.player().body.grounded(); }));
        world.run(late);
        world.tap({Jump});
        EXPECT_EQ(world.count(moveEvent(MoveEventKind::Jump)), late == 5 ? 1U : 0U);
    }
}

TEST(Player, RemembersAJumpPressedJustBeforeLanding) {
    for (const double height : {1.8, 3.5}) {
        TestWorld world{field};
        world.movePlayer({5, 4.9});
        ASSERT_TRUE(world.runUntil([&] { return world.playerPosition().y < height; }));
        world.hold({Jump}).run(30);
        EXPECT_EQ(world.count(moveEvent(MoveEventKind::Jump)), height < 2 ? 1U : 0U);
    }
}

TEST(Player, SlipsRoundACornerThatItsHeadClips) {
    TestWorld world{"......\n###...\n......\n.P....\n######"};
    world.movePlayer({3.2, 1});
    EXPECT_GT(highestIn(world.hold({Jump}), 60), 4);
}

TEST(Player, CoyoteTimeEndsAtItsLastTick) {
    const Tick grace = secondsToTicks(testData().player.move.coyoteTime);
    for (const Tick late : {grace, grace + 1}) {
        TestWorld world{ledge};
        ASSERT_TRUE(world.hold({Right}).runUntil([&] { return !world.player().body.grounded(); }));
        // The tick that has just run was the last to begin on the ground.
        world.run(late - 1);
        world.tap({Jump});
        EXPECT_EQ(world.count(moveEvent(MoveEventKind::Jump)), late == grace ? 1U : 0U);
    }
}

TEST(Player, TheJumpBufferEndsAtItsLastTick) {
    TestWorld fall{field};
    fall.movePlayer({5, 4.9});
    ASSERT_TRUE(fall.runUntil(moveEvent(MoveEventKind::Land)));
    const Tick buffer = secondsToTicks(testData().player.move.jumpBuffer);
    for (const Tick early : {buffer, buffer + 1}) {
        TestWorld world{field};
        world.movePlayer({5, 4.9});
        world.run(fall.now() - early);
        world.hold({Jump}).run(30);
        EXPECT_EQ(world.eventTicks(moveEvent(MoveEventKind::Jump)),
                  early == buffer ? std::vector{fall.now()} : std::vector<Tick>{});
    }
}

TEST(Player, TheCornerNudgeEndsAtItsReachAndActsInTheTickThatTheHeadMeetsIt) {
    const PlayerDef& def = testData().player;
    for (const double beyond : {0.0, 0.01}) {
        TestWorld world{"......\n###...\n......\n.P....\n######"};
        const double clear = 3 + def.size.x / 2;
        const double start = clear - def.move.cornerNudge - beyond;
        world.movePlayer({start, 1});
        ASSERT_TRUE(world.hold({Jump}).runUntil([&] { return world.playerPosition().y + def.size.y > 3 - 1e-3; }));
        EXPECT_NEAR(world.playerPosition().x, beyond == 0 ? clear : start, 1e-3);
        EXPECT_EQ(world.player().body.velocity.y > 0, beyond == 0);
    }
}

TEST(Player, DashesItsDistanceAndOnlyOnceInTheAir) {
    TestWorld world{field, [](Data& data) { data.player.dash.cooldown = 0; }};
    world.tap({Dash});
    world.run(30);
    EXPECT_NEAR(world.playerPosition().x, 2.5 + 16 * secondsIn(secondsToTicks(0.18)), 0.01);

    world.movePlayer({10, 4});
    world.tap({Dash});
    world.run(10);
    EXPECT_NEAR(world.playerPosition().y, 4, 1e-9);
    world.run(2);
    world.tap({Dash});
    EXPECT_EQ(world.count(moveEvent(MoveEventKind::Dash)), 2U);
}

TEST(Player, DropsThroughOnePlatformAndDropsNobodyElse) {
    TestWorld world{".P..w.\n======\n======\n......\n######", dummies};
    world.hold({Down, Jump}).run(90);
    EXPECT_NEAR(world.playerPosition().y, 3, 1e-6);
    EXPECT_NEAR(world.enemyPosition().y, 4, 1e-6);
}

TEST(Player, ClimbsALadderUpAndDownAndJumpsOffIt) {
    TestWorld world{".....\n##H##\n..H..\n..H..\n.PH..\n#####"};
    world.movePlayer({2.1, 1});
    world.hold({Up}).run(30);
    world.hold({}).run(30);
    EXPECT_TRUE(world.player().body.climbing());
    EXPECT_NEAR(world.playerPosition().y, 3, 0.2);
    world.hold({Up}).run(60);
    EXPECT_TRUE(world.player().body.grounded());
    EXPECT_NEAR(world.playerPosition().y, 5, 1e-6);
    world.hold({Down}).run(90);
    EXPECT_TRUE(world.player().body.grounded());
    EXPECT_NEAR(world.playerPosition().y, 1, 1e-6);
    world.hold({Up}).run(10);
    world.tap({Jump});
    EXPECT_EQ(world.player().body.groundContact, GroundContact::Air);
}

TEST(Player, ChainsThreeSlashesThatEachHitOnce) {
    TestWorld world{field, dummies};
    world.spawn("walker", {3.6, 1});
    for (int press = 0; press < 3; ++press) {
        world.tap({Attack});
        world.run(14);
    }
    EXPECT_TRUE(world.runUntil([&] { return world.enemyPosition().x > 5; }, 15));
    EXPECT_EQ(world.enemy().healthState.hp, 7);
    world.runSeconds(1);
    world.tap({Attack});
    world.runSeconds(1);
    world.tap({Attack});
    EXPECT_THAT(world.startedAttacks(playerId), ElementsAre("slash", "backslash", "finisher", "slash", "slash"));
}

void strikeDownFrom(TestWorld& world, Vec2 feet) {
    world.movePlayer(feet);
    world.tap({Down, Attack});
    EXPECT_GT(highestIn(world, 30), feet.y + 2);
    EXPECT_THAT(world.all<ActorDamaged>(playerId), IsEmpty());
}

TEST(Player, BouncesOffAnEnemySpikesOrAShotWithADownStrike) {
    TestWorld enemy{field, dummies};
    enemy.spawn("walker", {8, 1});
    strikeDownFrom(enemy, {8, 2.6});
    EXPECT_EQ(enemy.enemy().healthState.hp, 9);

    TestWorld spikes{"......\n......\n.P.^..\n######"};
    strikeDownFrom(spikes, {3.5, 2.4});

    TestWorld shot{field};
    shot.spawn("shooter", {5.8, 1});
    ASSERT_TRUE(shot.runUntil(attackEvent(AttackPhase::Active)));
    strikeDownFrom(shot, {4.5, 2.3});
    EXPECT_THAT(shot.state().projectiles, IsEmpty());
}

TEST(Player, IsStoppedByABodyAndBouncesOnItsHead) {
    TestWorld world{field, dummies};
    world.spawn("walker", {6, 1});
    world.hold({Right, Button::Run}).run(60);
    world.tap({Dash});
    world.run(30);
    EXPECT_NEAR(world.playerPosition().x, 6 - 0.45 - 0.35, 1e-3);
    world.hold({}).movePlayer({6, 3});
    ASSERT_TRUE(world.runUntil(moveEvent(MoveEventKind::Bounce), 30));
    EXPECT_NEAR(highestIn(world, 25), 1.7 + 1.2, 0.02);
}

TEST(Player, IsNeitherBlockedNorHurtByACorpse) {
    TestWorld world{field, [](Data& data) {
                        dummies(data);
                        enemyById(data, "walker").health = {.hp = 1, .corpseTime = 5};
                        enemyById(data, "walker").body.contactDamageSpec.damage = 1;
                    }};
    world.spawn("walker", {4, 1});
    world.tap({Attack});
    ASSERT_TRUE(world.runUntil(anyEvent<ActorDied>()));
    world.hold({Right, Button::Run}).run(60);
    EXPECT_GT(world.playerPosition().x, world.enemyPosition().x + 2);
    EXPECT_THAT(world.all<ActorDamaged>(playerId), IsEmpty());
}

TEST(Player, TakesOneHitAtATimeFromACrowd) {
    TestWorld world{field};
    for (int flyer = 0; flyer < 8; ++flyer) world.spawn("flyer", {2.5, 1.2});
    world.runSeconds(4);
    const std::vector<Tick> hits = world.eventTicks(ofActor(playerId, anyEvent<ActorDamaged>()));
    ASSERT_GE(hits.size(), 2U);
    for (std::size_t index = 1; index < hits.size(); ++index)
        EXPECT_GE(hits[index] - hits[index - 1], secondsToTicks(0.5));
}

TEST(Player, AsAGodTakesNoDamageAndNoKnockback) {
    TestWorld world{field, {}, {.god = true}};
    world.spawn("walker", {4.5, 1});
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Done)));
    EXPECT_THAT(world.all<ActorDamaged>(playerId), IsEmpty());
    EXPECT_EQ(world.playerPosition().x, 2.5);
}

TEST(Player, IsHurtAndPutBackBySpikesAndPits) {
    for (const std::string_view grid : {".P...^^^..\n##########", ".P........\n#####...##"}) {
        TestWorld world{grid};
        ASSERT_TRUE(world.hold({Right}).runUntil(anyEvent<ActorDamaged>()));
        EXPECT_FALSE(world.all<ActorDamaged>(playerId)[0].source.valid());
        world.hold({}).runSeconds(2);
        EXPECT_NEAR(world.playerPosition().x, 4.3, 0.5);
        EXPECT_EQ(world.count(anyEvent<ActorDamaged>()), 1U);
    }
}

TEST(Player, WhoStartsOverAPitFallsOnlyOnce) {
    TestWorld world{"......P...\n..........\n####....##"};
    world.runSeconds(5);
    EXPECT_EQ(world.count(anyEvent<ActorDamaged>()), 1U);
    EXPECT_TRUE(world.player().body.grounded());
}

TEST(Player, RespawnsAfterDeathWhileEnemiesStandDown) {
    TestWorld world{field, [](Data& data) { data.player.health.hp = 1; }};
    world.spawn("walker", {22, 1});
    world.movePlayer({20, 1});
    ASSERT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDied>())));
    EXPECT_EQ(playerStateId(world.player(), world.now()), AiStateId::Dead);
    ASSERT_TRUE(world.runUntil(moveEvent(MoveEventKind::Respawn)));
    EXPECT_EQ(world.playerPosition(), (Vec2{2.5, 1}));
    EXPECT_EQ(world.player().healthState.hp, 1);
    EXPECT_EQ(world.enemy().fsm.state, AiStateId::Patrol);
}

TEST(Knockback, IntoAPitKillsAndIntoSpikesHurts) {
    const auto hardSlash = [](Data& data) {
        dummies(data);
        data.player.abilities[0].params.payload.knockback = 9;
    };
    TestWorld pit{".Pw.......\n###....###", hardSlash};
    pit.tap({Attack});
    EXPECT_TRUE(pit.runUntil(ofActor(firstEnemyId, anyEvent<ActorDied>()), 120));

    TestWorld spikes{".Pw^......\n##########", hardSlash};
    spikes.tap({Attack});
    spikes.runSeconds(3);
    ASSERT_GE(spikes.all<ActorDamaged>().size(), 2U);
    EXPECT_FALSE(spikes.all<ActorDamaged>()[1].source.valid());
    EXPECT_FALSE(spikes.enemy().body.inHazard);
}

} // namespace
} // namespace ledgehound::player_test
