#pragma once

#include <ledgehound/combat/ability_cast.hpp>
#include <ledgehound/physics/body.hpp>
#include <ledgehound/physics/terrain.hpp>

#include <limits>

namespace ledgehound {

/// Everything within `radius` of `coreBox`: a box when the radius is 0, and a circle when the core is a point.
struct HitShape {
    Box coreBox;
    double radius = 0;
    /// It is cut off outside these xs, as a forward swing is at its owner's middle.
    Range clipXRange{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

    /// A box with no radius may be turned by this about its centre.
    Vec2 rotation{1, 0};

    bool operator==(const HitShape&) const = default;

    bool isTurned() const { return rotation != Vec2{1, 0}; }
    /// Anticlockwise.
    std::array<Vec2, 4> coreCorners() const;
    Box bounds() const;
    bool overlaps(const Box& box) const;
    /// Whether it overlaps a part of `target` that no wall or closed door hides from `source`. Every hit is tested so.
    bool hits(const Box& target, const Box& source, const Terrain& terrain) const;
};

/// Whether some part of `target` is hidden from `source` by no wall or closed door.
inline bool hasLineOfEffect(const Box& source, const Box& target, const Terrain& terrain) {
    return HitShape{target}.hits(target, source, terrain);
}

inline bool areTouching(const Box& a, const Box& b) { return a.expanded(bodyContactMargin).overlaps(b); }

} // namespace ledgehound
