#pragma once

#include <ledgehound/core/math.hpp>
#include <ledgehound/core/vec2.hpp>

/// A rotation is a unit vector: the cosine and the sine of its angle.
namespace ledgehound {

/// The unit vector that is `degrees` anticlockwise from the right, with the same bits on every machine.
inline Vec2 rotationByDegrees(double degrees) { return {math::cos(radians(degrees)), math::sin(radians(degrees))}; }

constexpr Vec2 rotate(Vec2 vector, Vec2 rotation) {
    return {vector.x * rotation.x - vector.y * rotation.y, vector.x * rotation.y + vector.y * rotation.x};
}

constexpr Vec2 inverseRotation(Vec2 rotation) { return {rotation.x, -rotation.y}; }

/// Turns one unit vector toward another, by no more than the anticlockwise rotation `limit`.
constexpr Vec2 rotateToward(Vec2 from, Vec2 to, Vec2 limit) {
    if (dot(from, to) >= limit.x) return to;
    return rotate(from, cross(from, to) >= 0 ? limit : inverseRotation(limit));
}

} // namespace ledgehound
