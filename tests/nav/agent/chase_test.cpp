#include "support/chase.hpp"

namespace ledgehound::chase_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Chase, CrossesAGapByAJumpLink) {
    TestWorld world{R"(
        .h........P.
        ####...#####)",
                    simpleChaserTweak()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), ElementsAre(LinkKind::Jump));
}

TEST(Chase, WalksOffALedgeByAFallLink) {
    TestWorld world{R"(
        .h..........
        ####........
        ####......P.
        ############)",
                    simpleChaserTweak()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), ElementsAre(LinkKind::Fall));
}

TEST(Chase, DropsThroughOnePlatformAtATime) {
    TestWorld world{R"(
        ..h..
        =====
        .....
        =====
        ...P.
        #####)",
                    simpleChaserTweak()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), ElementsAre(LinkKind::Drop, LinkKind::Drop));
}

TEST(Chase, JumpsUpRoundAStep) {
    TestWorld world{R"(
        .....P....
        ...#####..
        ..........
        .....h....
        ##########)",
                    simpleChaserTweak()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), ElementsAre(LinkKind::Jump));
}

TEST(Chase, HopsUnderALowCeiling) {
    TestWorld world{R"(
        ############
        ............
        .h........P.
        #####^^#####)",
                    simpleChaserTweak()};
    EXPECT_TRUE(enemyReachesPlayer(world));
}

TEST(Chase, LandsOnSingleTiles) {
    TestWorld world{R"(
        .h............P.
        ###...#...#...##)",
                    simpleChaserTweak()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_EQ(world.completedLinks().size(), 3);
}

TEST(Chase, WalksOverSlopesWithNoLink) {
    TestWorld world{R"(
        ..../##\.....
        .h./####\..P.
        #############)",
                    simpleChaserTweak()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), IsEmpty());
}

TEST(Chase, WaitsAtTheEdgeOfAGapThatIsTooWide) {
    TestWorld world{R"(
        .h................P.
        ####............####)",
                    simpleChaserTweak()};
    world.runSeconds(4);
    EXPECT_EQ(world.count(anyEvent<PathFailed>()), 1);
    EXPECT_NEAR(world.enemyPosition().x, 4, 0.05);
    EXPECT_TRUE(world.enemy().agent.nearLedge);
}

TEST(Chase, TakesANewLinkAsSoonAsItsJumpIsRaised) {
    TestWorld world{R"(
        ......P.
        ....####
        ....####
        .h..####
        ########)",
                    simpleChaserTweak([](EnemyDef& def) { def.move.jumpHeight = 2.9; })};
    EXPECT_FALSE(world.runUntil(enteredState(AiStateId::Attack), 120));
    world.edit(tweakEnemy("hunter", [](EnemyDef& def) { def.move.jumpHeight = 3.05; }));
    EXPECT_TRUE(enemyReachesPlayer(world));
}

} // namespace
} // namespace ledgehound::chase_test
