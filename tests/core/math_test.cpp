#include <ledgehound/core/hash.hpp>
#include <ledgehound/core/math.hpp>
#include <ledgehound/core/vec2.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <numbers>

namespace ledgehound::math_test {
namespace {

/// In units of the last place.
double errorOf(double value, long double exact) {
    const double size = std::abs(static_cast<double>(exact));
    return static_cast<double>(std::abs(value - exact) / (std::nextafter(size, 2 * size + 1) - size));
}

// MinGW's own functions are not precise enough to compare with.
#ifndef __MINGW32__
TEST(Math, SineCosineAndTangentAreWithinOneUnitInTheLastPlace) {
    Random random{1};
    for (const double size : {1e-9, 1.0, 7.0, 1e3, 1e9})
        for (int count = 0; count < 4000; ++count) {
            const double angle = random.between(-size, size);
            const long double wide = angle;
            ASSERT_LE(errorOf(math::sin(angle), std::sin(wide)), 1) << angle;
            ASSERT_LE(errorOf(math::cos(angle), std::cos(wide)), 1) << angle;
            ASSERT_LE(errorOf(math::tan(angle), std::tan(wide)), 1) << angle;
        }
}

TEST(Math, WholeDegreesAreAsAccurateEvenNextToAZero) {
    for (int degrees = -720; degrees <= 720; ++degrees) {
        const long double wide = radians(degrees);
        EXPECT_LE(errorOf(math::sin(radians(degrees)), std::sin(wide)), 1) << degrees;
        EXPECT_LE(errorOf(math::cos(radians(degrees)), std::cos(wide)), 1) << degrees;
    }
}
#endif

TEST(Math, ArcTangentsAreWithinFourUnitsInTheLastPlace) {
    Random random{2};
    for (const double size : {1e-6, 1.0, 3.0, 1e6})
        for (int count = 0; count < 4000; ++count) {
            const double y = random.between(-size, size);
            const double x = random.between(-1, 1);
            const long double wide = y;
            ASSERT_LE(errorOf(math::atan(y), std::atan(wide)), 4) << y;
            ASSERT_LE(errorOf(math::atan2(y, x), std::atan2(wide, x)), 4) << y << ", " << x;
        }
}

TEST(Math, TakesTheEndsOfEveryRange) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    EXPECT_EQ(math::sin(0), 0);
    EXPECT_EQ(math::cos(0), 1);
    EXPECT_EQ(math::tan(0), 0);
    EXPECT_LE(std::abs(math::sin(1e300)), 1);
    EXPECT_TRUE(std::isnan(math::cos(infinity)));
    EXPECT_EQ(math::atan(-infinity), -std::numbers::pi / 2);
    EXPECT_EQ(math::atan2(0, 0), 0);
    EXPECT_EQ(math::atan2(0, -1), std::numbers::pi);
    EXPECT_EQ(math::atan2(-2, 0), -std::numbers::pi / 2);
    EXPECT_EQ(math::lerp(0.7, 0.1, 1), 0.1);
}

/// Stored replays depend on every bit.
TEST(Math, GivesTheSameBitsInEveryBuild) {
    Random random{3};
    std::uint64_t hash = 0;
    for (int count = 0; count < 1000; ++count) {
        const double value = random.between(-10, 10);
        hash = hashCombine(hash, math::sin(value), math::cos(value), math::tan(value), math::atan(value));
    }
    EXPECT_EQ(hash, 1160956777235916516U);
}

} // namespace
} // namespace ledgehound::math_test
