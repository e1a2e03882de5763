#include "support/chase.hpp"

namespace ledgehound::link_following_test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

DataTweak nonJumper() {
    return simpleChaserTweak([](EnemyDef& def) { def.move.jumpHeight = 0; });
}

/// How often the first enemy turns round while it runs for this long.
int reversalsIn(
    TestWorld& world, Tick ticks, const std::function<void()>& eachTick = [] {}) {
    int reversals = 0;
    for (double way = 0; ticks > 0 && world.enemy().fsm.state != AiStateId::Attack; --ticks) {
        eachTick();
        world.run(1);
        const double now = sign(world.enemy().body.velocity.x);
        reversals += now * way < 0 ? 1 : 0;
        if (now != 0) way = now;
    }
    return reversals;
}

TEST(Ladder, IsLeftAtAFloorInItsMiddle) {
    TestWorld world{R"(
        ....H....
        ####H####
        ....H....
        ....H..P.
        ####H####
        ....H....
        .h..H....
        #########)",
                    nonJumper()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), ElementsAre(LinkKind::Ladder));
}

TEST(Ladder, IsClimbedDownByOneThatWillNotFall) {
    TestWorld world{R"(
        .h.......
        ####H####
        ....H....
        ....H....
        ....H..P.
        #########)",
                    simpleChaserTweak([](EnemyDef& def) { def.move.maxDrop = 0.5; })};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), Contains(LinkKind::Ladder));
}

TEST(Ladder, IsCaughtFromAJump) {
    TestWorld world{R"(
        ..........P.
        ......H#####
        ......H.....
        ......H.....
        ......H.....
        ......H.....
        ......H.....
        .h..........
        ####........)",
                    simpleChaserTweak()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_EQ(world.completedLinks().front(), LinkKind::Jump);
    EXPECT_THAT(world.completedLinks(), Contains(LinkKind::Ladder));
}

TEST(Slope, StopsOneWhoseLimitIsLower) {
    TestWorld world{R"(
        .......P.
        ...../###
        .h../####
        #########)",
                    simpleChaserTweak([](EnemyDef& def) { def.move = {.jumpHeight = 0, .maxSlope = 40}; })};
    EXPECT_TRUE(world.runUntil(anyEvent<PathFailed>()));
    world.edit(tweakEnemy("hunter", [](EnemyDef& def) { def.move.maxSlope = 50; }));
    EXPECT_TRUE(enemyReachesPlayer(world));
}

TEST(Body, ASlowOneBacksUpForARunUp) {
    TestWorld world{
        R"(
        .......h.........P.
        ########.....######)",
        simpleChaserTweak([](EnemyDef& def) { def.move = {.runSpeed = 8, .acceleration = 6, .jumpHeight = 2.5}; })};
    EXPECT_TRUE(world.runUntil([&] { return world.enemyPosition().x < 6; }));
    EXPECT_TRUE(enemyReachesPlayer(world));
}

TEST(Body, OneWithAMaxDropTakesTheStairs) {
    TestWorld world{R"(
        ......h.....
        ....####....
        ............
        ........##..
        .P..........
        ############)",
                    simpleChaserTweak([](EnemyDef& def) { def.move.maxDrop = 2; })};
    ASSERT_TRUE(world.runUntil(linkEvent(LinkPhase::Done)));
    EXPECT_NEAR(world.enemyPosition().y, 3, 1e-6);
    EXPECT_TRUE(enemyReachesPlayer(world));
}

TEST(Body, ATallOneGoesOverWhatASmallOneGoesUnder) {
    constexpr std::string_view grid = R"(
        ............
        ....####....
        .h........P.
        ############)";
    TestWorld small{grid, simpleChaserTweak()};
    TestWorld tall{grid, simpleChaserTweak([](EnemyDef& def) { def.body.size = {1.4, 1.6}; })};
    ASSERT_TRUE(enemyReachesPlayer(small));
    ASSERT_TRUE(enemyReachesPlayer(tall));
    EXPECT_THAT(small.completedLinks(), IsEmpty());
    EXPECT_THAT(tall.completedLinks(), Contains(LinkKind::Jump));
}

RoomDef chasm() {
    return roomFromGrid(R"(
        ..............................
        ..............................
        .h..........................P.
        ####......................####
        ####......................####)");
}

TEST(MovingPlatform, IsWaitedForBoardedRiddenAndLeft) {
    for (const DataTweak& rider : {simpleChaserTweak(), nonJumper()})
        for (const double wait : {0.2, 1.5}) {
            RoomDef room = chasm();
            room.terrain.platforms = {{.stops = {{24.5, 2}, {5.5, 2}}, .speed = 5, .wait = wait}};
            TestWorld world{room, rider};
            ASSERT_TRUE(enemyReachesPlayer(world, secondsToTicks(40)));
            EXPECT_THAT(world.completedLinks(), Contains(LinkKind::Ride));
        }
}

TEST(MovingPlatform, LiftsARiderToAFloorAbove) {
    RoomDef room = roomFromGrid(R"(
        ..........P.
        ........####
        ............
        ............
        ............
        ............
        ............
        .h..........
        ############)");
    room.terrain.platforms = {{.stops = {{6.5, 8}, {6.5, 1.5}}}};
    TestWorld world{room, simpleChaserTweak([](EnemyDef& def) { def.move.jumpHeight = 1.5; })};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), Contains(LinkKind::Ride));
}

TEST(Teleport, CrossesWhatNoJumpCan) {
    RoomDef room = chasm();
    room.terrain.teleports = {{{3, 2}, {26.5, 2}}};
    TestWorld world{room, simpleChaserTweak()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), ElementsAre(LinkKind::Teleport));
}

TEST(ForbiddenArea, IsNeverEntered) {
    RoomDef room = roomFromGrid(".h...........P.\n###############");
    const Box area{{6, 1}, {8, 2}};
    room.terrain.forbidden = {area};
    TestWorld world{room, simpleChaserTweak()};
    EXPECT_TRUE(world.runUntil([&] {
        EXPECT_FALSE(area.overlaps(world.enemy().body.box()));
        return world.enemy().fsm.state == AiStateId::Attack;
    }));
}

RoomDef corridor() {
    RoomDef room = roomFromGrid(R"(
        ####################
        ....................
        .h................P.
        ####################)");
    room.doors = {{.at = {12.5, 1}, .size = {1, 2}, .open = true, .switchPositions = {{18, 1}}}};
    return room;
}

TEST(Door, ShutsOutAChaserWhoWaitsCalmlyAndComesOnWhenItOpens) {
    TestWorld world{corridor(), simpleChaserTweak()};
    world.run(30);
    world.tap({Button::Interact});
    EXPECT_EQ(reversalsIn(world, 240), 0);
    EXPECT_EQ(world.count(anyEvent<PathFailed>()), 1);
    EXPECT_NEAR(world.enemyPosition().x, 11.65, 0.01);
    world.tap({Button::Interact});
    EXPECT_TRUE(enemyReachesPlayer(world, 120));
}

TEST(Door, AlsoShutsOutFlyersAndCrawlers) {
    for (const LocomotionKind kind : {LocomotionKind::Air, LocomotionKind::Crawl}) {
        TestWorld world{corridor(), simpleChaserTweak([&](EnemyDef& def) { def.move.kind = kind; })};
        world.run(10);
        world.apply(SetDoorOpen{DoorId{0}, false});
        EXPECT_FALSE(world.runUntil(enteredState(AiStateId::Attack), 240)) << kind;
        EXPECT_EQ(world.count(anyEvent<PathFailed>()), 1) << kind;
        world.apply(SetDoorOpen{DoorId{0}, true});
        EXPECT_TRUE(world.runUntil(enteredState(AiStateId::Attack), 240)) << kind;
    }
}

TEST(Door, MovesAsideWhoeverItClosesOn) {
    TestWorld world{corridor(), simpleChaserTweak()};
    ASSERT_TRUE(world.runUntil([&] { return world.enemyPosition().x > 12.3; }));
    world.apply(SetDoorOpen{DoorId{0}, false});
    EXPECT_TRUE(world.simulation().atlas().terrain().fits(world.enemy().body.box()));
}

TEST(Door, RunsByTheClock) {
    RoomDef room = corridor();
    room.doors[0].autoToggleSeconds = 1;
    TestWorld world{room};
    world.run(150);
    EXPECT_THAT(world.eventTicks(anyEvent<DoorToggled>()), ElementsAre(60, 120));
}

TEST(Recovery, KnockedOffALinkIntoSpikesItGetsOutAndComesOn) {
    TestWorld world{R"(
        .h..........P.
        ####^^^^######
        ##############)",
                    simpleChaserTweak()};
    ASSERT_TRUE(world.runUntil(linkEvent(LinkPhase::Start)));
    world.run(10);
    world.apply(MoveActor{firstEnemyId, {5.5, 1}});
    EXPECT_EQ(world.count(linkEvent(LinkPhase::Missed)), 1);
    EXPECT_TRUE(world.runUntil(enteredState(AiStateId::Attack), 240));
    EXPECT_THAT(world.all<ActorDamaged>(), testing::Not(IsEmpty()));
}

TEST(Recovery, ALinkMissedTwiceIsAvoided) {
    TestWorld world{R"(
        ...P.........
        ...#######...
        ...#######...
        .....h.......
        #############)",
                    simpleChaserTweak()};
    for (int miss = 0; miss < 2; ++miss) {
        ASSERT_TRUE(world.runUntil(linkEvent(LinkPhase::Start)));
        EXPECT_LT(world.enemyPosition().x, 5);
        world.apply(MoveActor{firstEnemyId, {5.5, 1}});
    }
    ASSERT_TRUE(world.runUntil(linkEvent(LinkPhase::Start)));
    EXPECT_GT(world.enemyPosition().x, 8);
}

TEST(Recovery, APlayerWhoKeepsJumpingBetweenTwoEqualRoutesCausesNoDithering) {
    TestWorld world{R"(
        .............
        ......P......
        #H#########H#
        #H.........H#
        #H.........H#
        #H....h....H#
        #############)",
                    nonJumper()};
    const auto hop = [&] {
        Buttons held{world.now() % 48 < 24 ? Button::Left : Button::Right};
        held.set(Button::Jump, world.now() % 40 < 20);
        world.hold(held);
    };
    EXPECT_LE(reversalsIn(world, 150, hop), 1);
    EXPECT_THAT(world.completedLinks(), Contains(LinkKind::Ladder));
}

TEST(Ranged, GoesToASpotWithSightInsteadOfThePlayersFeet) {
    TestWorld world{R"(
        .................P..
        ...............#####
        ...............#####
        .............h.#####
        ####################)",
                    simpleChaserTweak([](EnemyDef& def) {
                        def.move.jumpHeight = 0;
                        def.abilities[0].params = {.effect = AbilityEffect::Projectile,
                                                   .triggerRange = {.radius = 16, .needsSight = true},
                                                   .hitOffset = def.senses.eyeOffset};
                    })};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_LT(world.enemyPosition().x, 8);
    EXPECT_EQ(world.count(anyEvent<PathFailed>()), 0);
}

TEST(Group, SpreadsOutAndKeepsStill) {
    TestWorld world{"hhhhhh..............P...\n########################", simpleChaserTweak(), {.god = true}};
    world.runSeconds(8);
    std::vector<double> xs;
    for (const Enemy& enemy : world.state().enemies) {
        xs.push_back(enemy.body.position.x);
        EXPECT_EQ(enemy.body.velocity.x, 0);
    }
    std::ranges::sort(xs);
    for (std::size_t index = 1; index < xs.size(); ++index) EXPECT_GE(xs[index] - xs[index - 1], 0.7);
    EXPECT_GT(world.count(anyEvent<AttackPhaseChanged>()), 0);
}

} // namespace
} // namespace ledgehound::link_following_test
