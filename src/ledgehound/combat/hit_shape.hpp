#pragma once

#include <ledgehound/combat/cast.hpp>
#include <ledgehound/physics/body.hpp>

namespace ledgehound {

/// Everything within `radius` of `core`: a box when the radius is 0, and a circle when the core is a point.
struct HitShape {
    Box core;
    double radius = 0;

    bool overlaps(const Box& box) const;
};

/// Bodies this near touch. The player is kept out of enemies' bodies, so a touch cannot wait for an overlap.
inline constexpr double touchMargin = 0.04;
inline bool inTouch(const Box& a, const Box& b) { return a.grown(touchMargin).overlaps(b); }

/// What an ability hits with while it is active. A shot has none: the projectile does the hitting.
std::optional<HitShape> hitShapeOf(const Technique& technique, const Body& body, Facing facing);

/// Where a shot leaves its owner.
inline Vec2 muzzleOf(const Technique& technique, const Body& body, Facing facing) {
    return body.centre() + faced(technique.hitOffset, facing);
}

} // namespace ledgehound
