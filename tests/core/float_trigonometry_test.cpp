#include <ledgehound/core/math.hpp>
#include <ledgehound/core/random.hpp>

#include <box2d/b2_math.h>
#include <gtest/gtest.h>

namespace ledgehound::float_trigonometry_test {
namespace {

/// The GNU C library's own functions are less precise, and fail this.
TEST(FloatTrigonometry, Box2dGetsTheNearestFloatAlmostAlways) {
    constexpr int count = 20'000;
    Random random{1};
    int different = 0;
    for (int index = 0; index < count; ++index) {
        const auto angle = static_cast<float>(random.between(-7, 7));
        const b2Rot rotation{angle};
        ASSERT_NEAR(rotation.s, math::sin(angle), 4e-8);
        ASSERT_NEAR(rotation.c, math::cos(angle), 4e-8);
        different += rotation.s != static_cast<float>(math::sin(angle)) ? 1 : 0;
    }
    EXPECT_LT(different, count / 500);
}

} // namespace
} // namespace ledgehound::float_trigonometry_test
