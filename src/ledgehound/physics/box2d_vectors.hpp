#pragma once

#include <ledgehound/core/vec2.hpp>

#include <box2d/b2_math.h>

namespace ledgehound {

inline b2Vec2 toBox2d(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
inline Vec2 fromBox2d(b2Vec2 point) { return {point.x, point.y}; }

} // namespace ledgehound
