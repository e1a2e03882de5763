// Box2D calls these functions of the C library, whose results differ between systems. A program that is linked with
// this file gives it these instead, which use only exact operations, so that runs with props are the same everywhere.
#include <ledgehound/core/math.hpp>

#include <cmath>
#include <initializer_list>
#include <numbers>

namespace {

/// The sine of `angle` plus so many right angles. It is quicker than math::sin, and as precise as a float needs.
float shiftedFloatSine(double angle, int rightAngles) {
    constexpr double halfPi = std::numbers::pi / 2;
    constexpr double largestPreciseAngle = 1e4;
    if (!std::isfinite(angle) || std::abs(angle) > largestPreciseAngle)
        return static_cast<float>(rightAngles == 0 ? ledgehound::math::sin(angle) : ledgehound::math::cos(angle));
    const auto turns = static_cast<int>(angle / halfPi + std::copysign(0.5, angle));
    const double rest = angle - turns * halfPi;
    const auto quadrant = static_cast<unsigned>(turns + rightAngles) % 4;
    const double square = rest * rest;
    double value = 0;
    if (quadrant % 2 == 0) {
        for (const double factorial : {-39916800, 362880, -5040, 120, -6, 1}) value = value * square + 1 / factorial;
        value *= rest;
    } else {
        for (const double factorial : {-3628800, 40320, -720, 24, -2, 1}) value = value * square + 1 / factorial;
    }
    return static_cast<float>(quadrant < 2 ? value : -value);
}

} // namespace

extern "C" {

float sinf(float angle) { return shiftedFloatSine(angle, 0); }
float cosf(float angle) { return shiftedFloatSine(angle, 1); }
float atan2f(float y, float x) { return static_cast<float>(ledgehound::math::atan2(y, x)); }

#ifdef __GLIBC__
/// GCC joins a call of each into this.
void sincosf(float angle, float* sine, float* cosine) {
    *sine = shiftedFloatSine(angle, 0);
    *cosine = shiftedFloatSine(angle, 1);
}
#endif
}
