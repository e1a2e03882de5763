#pragma once

#include <ledgehound/core/vec2.hpp>

#include <algorithm>
#include <array>

namespace ledgehound {

/// The numbers from `min` to `max`, both included. It is empty when `min` is the greater.
struct Range {
    double min = 0;
    double max = 0;

    constexpr bool operator==(const Range&) const = default;
    constexpr bool empty() const { return min > max; }
    constexpr double size() const { return max - min; }
    constexpr double middle() const { return (min + max) / 2; }
    constexpr bool contains(double value) const { return min <= value && value <= max; }
    constexpr double clamp(double value) const { return std::min(std::max(value, min), max); }
    constexpr Range expanded(double margin) const { return {min - margin, max + margin}; }
    /// Narrower by `margin` at each end, down to the middle.
    constexpr Range inset(double margin) const { return expanded(-std::min(margin, size() / 2)); }
    constexpr Range intersection(Range other) const { return {std::max(min, other.min), std::min(max, other.max)}; }
    constexpr Range expandedToInclude(double value) const { return {std::min(min, value), std::max(max, value)}; }
};

/// An axis-aligned rectangle.
struct Box {
    Vec2 min;
    Vec2 max;

    static constexpr Box fromCentre(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }
    /// The box of a body whose feet have their middle at `feet`.
    static constexpr Box fromFeet(Vec2 feet, Vec2 size) {
        return {{feet.x - size.x / 2, feet.y}, {feet.x + size.x / 2, feet.y + size.y}};
    }
    static constexpr Box fromCorners(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr bool operator==(const Box&) const = default;
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Range xs() const { return {min.x, max.x}; }
    constexpr Range ys() const { return {min.y, max.y}; }
    /// Anticlockwise from the bottom left.
    constexpr std::array<Vec2, 4> corners() const { return {min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}}; }
    constexpr Vec2 clamp(Vec2 point) const { return {xs().clamp(point.x), ys().clamp(point.y)}; }
    constexpr Box translated(Vec2 by) const { return {min + by, max + by}; }
    constexpr Box expanded(Vec2 margin) const { return {min - margin, max + margin}; }
    constexpr Box expanded(double margin) const { return expanded({margin, margin}); }
    constexpr Box expandedToInclude(const Box& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
    constexpr Box expandedToInclude(Vec2 point) const { return expandedToInclude(Box{point, point}); }
    constexpr bool contains(Vec2 point) const { return xs().contains(point.x) && ys().contains(point.y); }
    constexpr bool contains(const Box& other) const { return contains(other.min) && contains(other.max); }
    /// Boxes that only touch do not overlap.
    constexpr bool overlaps(const Box& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
};

} // namespace ledgehound
