#include <ledgehound/nav/agent/separation.hpp>

#include <gmock/gmock.h>

namespace ledgehound::separation_test {
namespace {

TEST(CrowdSeparation, ACopyForgetsTheClaimsOfTheTickBefore) {
    constexpr Vec2 roomSize{20, 10};
    const Body body{.position = {5, 1}, .size = {1, 1}, .groundContact = GroundContact::Ground};
    NavAgent agent;
    agent.followState.standableXRange = {0, 20};
    const std::array alone{prepareCrowdAgent(agent, body, false)};

    CrowdSeparation original;
    original.separateAgents(alone, roomSize);
    CrowdSeparation copy = original;
    copy.separateAgents(alone, roomSize);
    EXPECT_FALSE(agent.crowdAdjustedStopPoint.has_value());
    EXPECT_FALSE(agent.overlapsOtherAgent);
}

} // namespace
} // namespace ledgehound::separation_test
