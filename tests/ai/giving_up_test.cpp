#include "support/stage.hpp"

namespace ledgehound::giving_up_test {
namespace {

TEST(GivingUp, ALeashedEnemySettlesWhileThePlayerStaysBeyondItsLeash) {
    Stage stage{"..P.......h....\n###############", tweak("hunter", [](EnemyDef& def) {
                    def.senses = {.chaseRadius = 10, .leashRadius = 3};
                    def.abilities.resize(1);
                })};
    stage.runSeconds(60);
    EXPECT_EQ(stage.count(because(Reason::Leashed)), 1U);
    stage.movePlayer({8.5, 1});
    EXPECT_TRUE(stage.runUntil(attackPart(AttackPart::Active)));
}

TEST(GivingUp, ItsOwnDetourDoesNotLoseThePlayer) {
    Stage stage{R"(
        ..............................
        .P............................
        ############################H#
        ............................H.
        .h..........................H.
        ##############################)",
                tweak("hunter", [](EnemyDef& def) {
                    def.senses = {.chaseRadius = 5};
                    def.abilities.resize(1);
                })};
    EXPECT_TRUE(stage.runUntil(attackPart(AttackPart::Active)));
    EXPECT_EQ(stage.count(because(Reason::LeftAllZones)), 0U);
}

TEST(GivingUp, APlayerWhoJumpsAboutOutOfReachIsLeftAlone) {
    Stage stage{R"(
        ############
        .....#......
        .....#......
        ..P..#..h...
        ############)",
                tweak("hunter", [](EnemyDef& def) { def.senses = {.chaseRadius = 12}; })};
    for (int jump = 0; jump < 40; ++jump) {
        stage.tap({Button::Jump});
        stage.runSeconds(1);
    }
    EXPECT_EQ(stage.count(entered(StateId::Approach)), 1U);
}

} // namespace
} // namespace ledgehound::giving_up_test
