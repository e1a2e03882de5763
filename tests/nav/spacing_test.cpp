#include <ledgehound/nav/spacing.hpp>

#include <gmock/gmock.h>

namespace ledgehound::spacing_test {
namespace {

TEST(Spacing, ACopyForgetsTheClaimsOfTheTickBefore) {
    constexpr Vec2 roomSize{20, 10};
    const Body body{.position = {5, 1}, .size = {1, 1}, .footing = Footing::Ground};
    Agent agent;
    agent.itinerary.floor = {0, 20};
    const std::array alone{Stander{&agent, &body}};

    Spacing original;
    original.keepApart(alone, roomSize);
    Spacing copy = original;
    copy.keepApart(alone, roomSize);
    EXPECT_FALSE(agent.standIn.has_value());
    EXPECT_FALSE(agent.crowded);
}

} // namespace
} // namespace ledgehound::spacing_test
