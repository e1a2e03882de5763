#pragma once

/// Functions whose last bit differs from one C or C++ library to the next. These use only arithmetic that IEEE 754
/// defines exactly, so a run gives the same bits everywhere. Angles are in radians.
namespace ledgehound::math {

/// Within one unit in the last place, and nearly always the nearest double, for angles of up to a billion.
double sin(double angle);
double cos(double angle);
double tan(double angle);

/// Within a few units in the last place.
double atan(double slope);
/// The angle of a finite (x, y), from -π to π. It is 0 at the origin.
double atan2(double y, double x);

/// Exact at both ends.
constexpr double lerp(double from, double to, double fraction) {
    return fraction == 1 ? to : from + (to - from) * fraction;
}

} // namespace ledgehound::math
