#include <ledgehound/nav/agent/separation.hpp>

#include <gmock/gmock.h>

namespace ledgehound::separation_test {
namespace {

TEST(Separation, ACopyForgetsTheClaimsOfTheTickBefore) {
    constexpr Vec2 roomSize{20, 10};
    const Body body{.position = {5, 1}, .size = {1, 1}, .footing = Footing::Ground};
    NavAgent agent;
    agent.followState.floor = {0, 20};
    const std::array alone{CrowdAgent{&agent, &body}};

    Separation original;
    original.separateAgents(alone, roomSize);
    Separation copy = original;
    copy.separateAgents(alone, roomSize);
    EXPECT_FALSE(agent.separationTarget.has_value());
    EXPECT_FALSE(agent.crowded);
}

} // namespace
} // namespace ledgehound::separation_test
