#include "support/chase.hpp"

namespace ledgehound::chase_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Chase, CrossesAGapByAJumpLink) {
    Stage stage{R"(
        .h........P.
        ####...#####)",
                chaser()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), ElementsAre(LinkKind::Jump));
}

TEST(Chase, WalksOffALedgeByAFallLink) {
    Stage stage{R"(
        .h..........
        ####........
        ####......P.
        ############)",
                chaser()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), ElementsAre(LinkKind::Fall));
}

TEST(Chase, DropsThroughOnePlatformAtATime) {
    Stage stage{R"(
        ..h..
        =====
        .....
        =====
        ...P.
        #####)",
                chaser()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), ElementsAre(LinkKind::Drop, LinkKind::Drop));
}

TEST(Chase, JumpsUpRoundALip) {
    Stage stage{R"(
        .....P....
        ...#####..
        ..........
        .....h....
        ##########)",
                chaser()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), ElementsAre(LinkKind::Jump));
}

TEST(Chase, HopsUnderALowCeiling) {
    Stage stage{R"(
        ############
        ............
        .h........P.
        #####^^#####)",
                chaser()};
    EXPECT_TRUE(arrives(stage));
}

TEST(Chase, LandsOnSingleTiles) {
    Stage stage{R"(
        .h............P.
        ###...#...#...##)",
                chaser()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_EQ(stage.linksTaken().size(), 3);
}

TEST(Chase, WalksOverSlopesWithNoLink) {
    Stage stage{R"(
        ..../##\.....
        .h./####\..P.
        #############)",
                chaser()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), IsEmpty());
}

TEST(Chase, WaitsAtTheBrinkOfAGapThatIsTooWide) {
    Stage stage{R"(
        .h................P.
        ####............####)",
                chaser()};
    stage.runSeconds(4);
    EXPECT_EQ(stage.count(any<PathFailed>()), 1);
    EXPECT_NEAR(stage.enemyAt().x, 4, 0.05);
    EXPECT_TRUE(stage.enemy().agent.nearEdge);
}

TEST(Chase, TakesANewLinkAsSoonAsItsJumpIsRaised) {
    Stage stage{R"(
        ......P.
        ....####
        ....####
        .h..####
        ########)",
                chaser([](EnemyDef& def) { def.move.jumpHeight = 2.9; })};
    EXPECT_FALSE(stage.runUntil(entered(StateId::Attack), 120));
    stage.edit(tweak("hunter", [](EnemyDef& def) { def.move.jumpHeight = 3.05; }));
    EXPECT_TRUE(arrives(stage));
}

} // namespace
} // namespace ledgehound::chase_test
