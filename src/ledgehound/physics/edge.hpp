#pragma once

#include <ledgehound/defs/ids.hpp>
#include <ledgehound/defs/room/terrain.hpp>

namespace ledgehound {

/// Things that overlap by less than this only touch. It is what lets a body slide over a seam, and through a gap
/// exactly as high as itself.
inline constexpr double contactEpsilon = 1e-6;

/// A straight piece of an outline. The material lies to the left of a → b, and `normal` points out of it.
struct Edge {
    Vec2 a;
    Vec2 b;
    Vec2 normal;
    Box bounds;
    TerrainMaterial material = TerrainMaterial::Solid;
    /// Valid for the top of a moving platform.
    PlatformId platform;

    static Edge between(Vec2 a, Vec2 b, TerrainMaterial material) {
        return {a, b, normalized({b.y - a.y, a.x - b.x}), Box::fromCorners(a, b), material};
    }
    bool operator==(const Edge&) const = default;
};

/// When a box that moves by `motion` × t overlaps an edge, for any t, before 0 and after 1 too.
struct SweepInterval {
    Range overlapTimes{1, -1};
    /// The t at which they first touch, and the direction in which the edge then pushes.
    double entryTime = 0;
    Vec2 normal;
    /// The t at which they last touch.
    double exitTime = 0;
};
SweepInterval sweepBoxAgainstEdge(const Box& box, Vec2 motion, const Edge& edge);

bool overlaps(const Box& box, const Edge& edge);

} // namespace ledgehound
