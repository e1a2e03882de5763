#include "support/chase.hpp"

namespace ledgehound::fixtures_test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

Tweak nonJumper() {
    return chaser([](EnemyDef& def) { def.move.jumpHeight = 0; });
}

/// How often the first enemy turns round while it runs for this long.
int reversalsIn(
    Stage& stage, Tick ticks, const std::function<void()>& eachTick = [] {}) {
    int reversals = 0;
    for (double way = 0; ticks > 0 && stage.enemy().mind.state != StateId::Attack; --ticks) {
        eachTick();
        stage.run(1);
        const double now = sign(stage.enemy().body.velocity.x);
        reversals += now * way < 0 ? 1 : 0;
        if (now != 0) way = now;
    }
    return reversals;
}

TEST(Ladder, IsLeftAtAFloorInItsMiddle) {
    Stage stage{R"(
        ....H....
        ####H####
        ....H....
        ....H..P.
        ####H####
        ....H....
        .h..H....
        #########)",
                nonJumper()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), ElementsAre(LinkKind::Ladder));
}

TEST(Ladder, IsClimbedDownByOneThatWillNotFall) {
    Stage stage{R"(
        .h.......
        ####H####
        ....H....
        ....H....
        ....H..P.
        #########)",
                chaser([](EnemyDef& def) { def.move.maxDrop = 0.5; })};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), Contains(LinkKind::Ladder));
}

TEST(Ladder, IsCaughtFromAJump) {
    Stage stage{R"(
        ..........P.
        ......H#####
        ......H.....
        ......H.....
        ......H.....
        ......H.....
        ......H.....
        .h..........
        ####........)",
                chaser()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_EQ(stage.linksTaken().front(), LinkKind::Jump);
    EXPECT_THAT(stage.linksTaken(), Contains(LinkKind::Ladder));
}

TEST(Slope, StopsOneWhoseLimitIsLower) {
    Stage stage{R"(
        .......P.
        ...../###
        .h../####
        #########)",
                chaser([](EnemyDef& def) { def.move = {.jumpHeight = 0, .maxSlope = 40}; })};
    EXPECT_TRUE(stage.runUntil(any<PathFailed>()));
    stage.edit(tweak("hunter", [](EnemyDef& def) { def.move.maxSlope = 50; }));
    EXPECT_TRUE(arrives(stage));
}

TEST(Body, ASlowOneBacksUpForARunUp) {
    Stage stage{R"(
        .......h.........P.
        ########.....######)",
                chaser([](EnemyDef& def) { def.move = {.runSpeed = 8, .acceleration = 6, .jumpHeight = 2.5}; })};
    EXPECT_TRUE(stage.runUntil([&] { return stage.enemyAt().x < 6; }));
    EXPECT_TRUE(arrives(stage));
}

TEST(Body, OneWithAMaxDropTakesTheStairs) {
    Stage stage{R"(
        ......h.....
        ....####....
        ............
        ........##..
        .P..........
        ############)",
                chaser([](EnemyDef& def) { def.move.maxDrop = 2; })};
    ASSERT_TRUE(stage.runUntil(linkPart(LinkPart::Done)));
    EXPECT_NEAR(stage.enemyAt().y, 3, 1e-6);
    EXPECT_TRUE(arrives(stage));
}

TEST(Body, ATallOneGoesOverWhatASmallOneGoesUnder) {
    constexpr std::string_view grid = R"(
        ............
        ....####....
        .h........P.
        ############)";
    Stage small{grid, chaser()};
    Stage tall{grid, chaser([](EnemyDef& def) { def.body.size = {1.4, 1.6}; })};
    ASSERT_TRUE(arrives(small));
    ASSERT_TRUE(arrives(tall));
    EXPECT_THAT(small.linksTaken(), IsEmpty());
    EXPECT_THAT(tall.linksTaken(), Contains(LinkKind::Jump));
}

RoomDef chasm() {
    return roomOf(R"(
        ..............................
        ..............................
        .h..........................P.
        ####......................####
        ####......................####)");
}

TEST(Platform, IsWaitedForBoardedRiddenAndLeft) {
    for (const Tweak& rider : {chaser(), nonJumper()})
        for (const double wait : {0.2, 1.5}) {
            RoomDef room = chasm();
            room.terrain.platforms = {{.stops = {{24.5, 2}, {5.5, 2}}, .speed = 5, .wait = wait}};
            Stage stage{room, rider};
            ASSERT_TRUE(arrives(stage, ticksIn(40)));
            EXPECT_THAT(stage.linksTaken(), Contains(LinkKind::Ride));
        }
}

TEST(Platform, LiftsARiderToAFloorAbove) {
    RoomDef room = roomOf(R"(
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
    Stage stage{room, chaser([](EnemyDef& def) { def.move.jumpHeight = 1.5; })};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), Contains(LinkKind::Ride));
}

TEST(Teleport, CrossesWhatNoJumpCan) {
    RoomDef room = chasm();
    room.terrain.teleports = {{{3, 2}, {26.5, 2}}};
    Stage stage{room, chaser()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), ElementsAre(LinkKind::Teleport));
}

TEST(ForbiddenArea, IsNeverEntered) {
    RoomDef room = roomOf(".h...........P.\n###############");
    const Box area{{6, 1}, {8, 2}};
    room.terrain.forbidden = {area};
    Stage stage{room, chaser()};
    EXPECT_TRUE(stage.runUntil([&] {
        EXPECT_FALSE(area.overlaps(stage.enemy().body.box()));
        return stage.enemy().mind.state == StateId::Attack;
    }));
}

RoomDef corridor() {
    RoomDef room = roomOf(R"(
        ####################
        ....................
        .h................P.
        ####################)");
    room.doors = {{.at = {12.5, 1}, .size = {1, 2}, .open = true, .switches = {{18, 1}}}};
    return room;
}

TEST(Door, ShutsOutAChaserWhoWaitsCalmlyAndComesOnWhenItOpens) {
    Stage stage{corridor(), chaser()};
    stage.run(30);
    stage.tap({Button::Interact});
    EXPECT_EQ(reversalsIn(stage, 240), 0);
    EXPECT_EQ(stage.count(any<PathFailed>()), 1);
    EXPECT_NEAR(stage.enemyAt().x, 11.65, 0.01);
    stage.tap({Button::Interact});
    EXPECT_TRUE(arrives(stage, 120));
}

TEST(Door, AlsoShutsOutFlyersAndCrawlers) {
    for (const Locomotion kind : {Locomotion::Air, Locomotion::Crawl}) {
        Stage stage{corridor(), chaser([&](EnemyDef& def) { def.move.kind = kind; })};
        stage.run(10);
        stage.apply(SetDoor{DoorId{0}, false});
        EXPECT_FALSE(stage.runUntil(entered(StateId::Attack), 240)) << kind;
        EXPECT_EQ(stage.count(any<PathFailed>()), 1) << kind;
        stage.apply(SetDoor{DoorId{0}, true});
        EXPECT_TRUE(stage.runUntil(entered(StateId::Attack), 240)) << kind;
    }
}

TEST(Door, MovesAsideWhoeverItClosesOn) {
    Stage stage{corridor(), chaser()};
    ASSERT_TRUE(stage.runUntil([&] { return stage.enemyAt().x > 12.3; }));
    stage.apply(SetDoor{DoorId{0}, false});
    EXPECT_TRUE(stage.simulation().atlas().terrain().fits(stage.enemy().body.box()));
}

TEST(Door, RunsByTheClock) {
    RoomDef room = corridor();
    room.doors[0].cycle = 1;
    Stage stage{room};
    stage.run(150);
    EXPECT_THAT(stage.ticksOf(any<DoorMoved>()), ElementsAre(60, 120));
}

TEST(Recovery, KnockedOffALinkIntoSpikesItGetsOutAndComesOn) {
    Stage stage{R"(
        .h..........P.
        ####^^^^######
        ##############)",
                chaser()};
    ASSERT_TRUE(stage.runUntil(linkPart(LinkPart::Start)));
    stage.run(10);
    stage.apply(MoveActor{firstEnemy, {5.5, 1}});
    EXPECT_EQ(stage.count(linkPart(LinkPart::Missed)), 1);
    EXPECT_TRUE(stage.runUntil(entered(StateId::Attack), 240));
    EXPECT_THAT(stage.all<Damaged>(), testing::Not(IsEmpty()));
}

TEST(Recovery, ALinkMissedTwiceIsAvoided) {
    Stage stage{R"(
        ...P.........
        ...#######...
        ...#######...
        .....h.......
        #############)",
                chaser()};
    for (int miss = 0; miss < 2; ++miss) {
        ASSERT_TRUE(stage.runUntil(linkPart(LinkPart::Start)));
        EXPECT_LT(stage.enemyAt().x, 5);
        stage.apply(MoveActor{firstEnemy, {5.5, 1}});
    }
    ASSERT_TRUE(stage.runUntil(linkPart(LinkPart::Start)));
    EXPECT_GT(stage.enemyAt().x, 8);
}

TEST(Recovery, APlayerWhoKeepsJumpingBetweenTwoEqualRoutesCausesNoDithering) {
    Stage stage{R"(
        .............
        ......P......
        #H#########H#
        #H.........H#
        #H.........H#
        #H....h....H#
        #############)",
                nonJumper()};
    const auto hop = [&] {
        Buttons held{stage.now() % 48 < 24 ? Button::Left : Button::Right};
        held.set(Button::Jump, stage.now() % 40 < 20);
        stage.hold(held);
    };
    EXPECT_LE(reversalsIn(stage, 150, hop), 1);
    EXPECT_THAT(stage.linksTaken(), Contains(LinkKind::Ladder));
}

TEST(Ranged, GoesToASpotWithSightInsteadOfThePlayersFeet) {
    Stage stage{R"(
        .................P..
        ...............#####
        ...............#####
        .............h.#####
        ####################)",
                chaser([](EnemyDef& def) {
                    def.move.jumpHeight = 0;
                    def.abilities[0].technique = {.effect = Effect::Projectile,
                                                  .trigger = {.radius = 16, .needsSight = true},
                                                  .hitOffset = def.senses.eyeOffset};
                })};
    ASSERT_TRUE(arrives(stage));
    EXPECT_LT(stage.enemyAt().x, 8);
    EXPECT_EQ(stage.count(any<PathFailed>()), 0);
}

TEST(Group, SpreadsOutAndKeepsStill) {
    Stage stage{"hhhhhh..............P...\n########################", chaser(), {.god = true}};
    stage.runSeconds(8);
    std::vector<double> xs;
    for (const Enemy& enemy : stage.state().enemies) {
        xs.push_back(enemy.body.position.x);
        EXPECT_EQ(enemy.body.velocity.x, 0);
    }
    std::ranges::sort(xs);
    for (std::size_t index = 1; index < xs.size(); ++index) EXPECT_GE(xs[index] - xs[index - 1], 0.7);
    EXPECT_GT(stage.count(any<Attacked>()), 0);
}

} // namespace
} // namespace ledgehound::fixtures_test
