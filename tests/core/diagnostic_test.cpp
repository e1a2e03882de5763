#include <ledgehound/core/diagnostic.hpp>

#include <gmock/gmock.h>

namespace ledgehound::diagnostic_test {
namespace {

TEST(Diagnostics, KeepTheFirstOfEachInTheOrderGiven) {
    Diagnostics first;
    first.warn({"b", 2, 2}, "odd");
    first.error({"b", 2, 2}, "odd");
    EXPECT_FALSE(first.failed());

    Diagnostics copy = first;
    copy.error({"a", 2, 2}, "odd");
    copy.error({"b", 1, 2}, "odd");
    copy.error({"b", 2, 1}, "odd");
    copy.error({"b", 2, 2}, "bad");
    copy.addAll(first);
    std::vector<std::string> texts;
    for (const Diagnostic& diagnostic : copy.all()) texts.push_back(diagnostic.text());
    EXPECT_THAT(texts, testing::ElementsAre("b:2:2: warning: odd", "a:2:2: error: odd", "b:1:2: error: odd",
                                            "b:2:1: error: odd", "b:2:2: error: bad"));
    EXPECT_EQ(copy.errorCount(), 4U);
}

TEST(DidYouMean, PrefersAPathThatLacksOnlyAPart) {
    constexpr auto paths = names("hunter.move.kind", "hunter.ability.bite.windup", "hunter.ability.spit.windup");
    EXPECT_EQ(didYouMean("hunter.bite.windup", paths), "; did you mean 'hunter.ability.bite.windup'?");
    EXPECT_EQ(didYouMean("hunter.move.kin", paths), "; did you mean 'hunter.move.kind'?");
}

TEST(DidYouMean, SuggestsOnlyANameThatIsNear) {
    constexpr auto keys = names("hits", "run_speed", "windup", "x", "hunter.ability.bite.hits");
    for (const std::string_view far : {"homing", "y", "", "hunter.ability.bite.homing", "gravity"})
        EXPECT_EQ(didYouMean(far, keys), "") << far;
    for (const std::string_view near : {"widnup", "WindUp", "wind_up", "windups"})
        EXPECT_EQ(didYouMean(near, keys), "; did you mean 'windup'?") << near;
    EXPECT_EQ(didYouMean("speed", keys), "; did you mean 'run_speed'?");
}

} // namespace
} // namespace ledgehound::diagnostic_test
