#pragma once

#include <cmath>

namespace ledgehound {

/// A point or a displacement in tiles: x grows to the right and y upward.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double scale) const { return {x * scale, y * scale}; }
    constexpr Vec2 operator/(double scale) const { return {x / scale, y / scale}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 lerp(Vec2 from, Vec2 to, double fraction) { return from + (to - from) * fraction; }
inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(a - b); }

/// The unit vector along `v`, or zero if `v` is zero.
inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : Vec2{};
}

constexpr double sign(double value) { return value > 0 ? 1.0 : value < 0 ? -1.0 : 0.0; }

/// Moves `value` toward `target` by at most `step`.
constexpr double moveToward(double value, double target, double step) {
    if (target > value + step) return value + step;
    return target < value - step ? value - step : target;
}

constexpr double radians(double degrees) { return degrees * 3.14159265358979323846 / 180; }

} // namespace ledgehound
