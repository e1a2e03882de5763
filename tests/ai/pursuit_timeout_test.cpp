#include "support/test_world.hpp"

namespace ledgehound::pursuit_timeout_test {
namespace {

TEST(PursuitTimeout, ALeashedEnemySettlesWhileThePlayerStaysBeyondItsLeash) {
    TestWorld world{"..P.......h....\n###############", tweakEnemy("hunter", [](EnemyDef& def) {
                        def.senses = {.chaseRadius = 10, .leashRadius = 3};
                        def.abilities.resize(1);
                    })};
    world.runSeconds(60);
    EXPECT_EQ(world.count(changedStateBecause(TransitionReason::LeashExceeded)), 1U);
    world.movePlayer({8.5, 1});
    EXPECT_TRUE(world.runUntil(attackEvent(AttackPhase::Active)));
}

TEST(PursuitTimeout, ItsOwnDetourDoesNotLoseThePlayer) {
    TestWorld world{R"(
        ..............................
        .P............................
        ############################H#
        ............................H.
        .h..........................H.
        ##############################)",
                    tweakEnemy("hunter", [](EnemyDef& def) {
                        def.senses = {.chaseRadius = 5};
                        def.abilities.resize(1);
                    })};
    EXPECT_TRUE(world.runUntil(attackEvent(AttackPhase::Active)));
    EXPECT_EQ(world.count(changedStateBecause(TransitionReason::LeftAllZones)), 0U);
}

TEST(PursuitTimeout, APlayerWhoJumpsAboutOutOfReachIsLeftAlone) {
    TestWorld world{R"(
        ############
        .....#......
        .....#......
        ..P..#..h...
        ############)",
                    tweakEnemy("hunter", [](EnemyDef& def) { def.senses = {.chaseRadius = 12}; })};
    for (int jump = 0; jump < 40; ++jump) {
        world.tap({Button::Jump});
        world.runSeconds(1);
    }
    EXPECT_EQ(world.count(enteredState(AiStateId::Approach)), 1U);
}

} // namespace
} // namespace ledgehound::pursuit_timeout_test
