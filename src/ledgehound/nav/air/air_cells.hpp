#pragma once

#include <ledgehound/nav/ground/surface.hpp>

#include <array>

namespace ledgehound {

/// How far a route through the air or along a wall keeps from avoided materials.
inline constexpr double airAndCrawlHazardMargin = 0.03;
/// Places in the free space that are nearer than this are one place.
inline constexpr double samePointEpsilon = 1e-9;

struct AirCell;
using AirCellId = Id<AirCell>;

/// The two upright sides of a cell, as indices.
inline constexpr std::size_t leftSide = 0;
inline constexpr std::size_t rightSide = 1;
inline constexpr std::array bothSides{leftSide, rightSide};

/// Where two cells meet.
struct AirPortal {
    double x = 0;
    Range ys;
    /// The cell on each side.
    std::array<AirCellId, 2> cells;

    std::array<Vec2, 2> ends() const { return {Vec2{x, ys.min}, Vec2{x, ys.max}}; }
};

/// A trapezoid with upright sides. A body fits with its feet anywhere in it.
struct AirCell {
    Range xs;
    /// The heights that each side spans.
    std::array<Range, 2> sideYRanges;
    /// The indices of the portals in each side, from the bottom up.
    std::array<std::vector<std::size_t>, 2> portals;

    double sideX(std::size_t side) const { return side == leftSide ? xs.min : xs.max; }
    Range yRangeAtX(double x) const;
    /// The rise over run of its floor and of its ceiling.
    std::array<double, 2> floorAndCeilingSlopes() const;
    /// Anticlockwise from the bottom left.
    std::array<Vec2, 4> corners() const;
    Box bounds() const;
    bool contains(Vec2 point) const;
    Vec2 nearest(Vec2 point) const;
};

/// Visits the ends of a cell's floor, its ceiling, and the parts of its sides that are not portals, each anticlockwise.
template <class Visit> void forEachBoundaryEdge(const AirCell& cell, std::span<const AirPortal> portals, Visit visit) {
    const auto [a, b, c, d] = cell.corners();
    visit(a, b);
    visit(c, d);
    for (const std::size_t side : bothSides) {
        Vec2 bottom{cell.sideX(side), cell.sideYRanges[side].min};
        const auto upTo = [&](Vec2 top) {
            if (top.y > bottom.y) side == leftSide ? visit(top, bottom) : visit(bottom, top);
        };
        for (const std::size_t index : cell.portals[side]) {
            upTo(portals[index].ends()[0]);
            bottom = portals[index].ends()[1];
        }
        upTo({bottom.x, cell.sideYRanges[side].max});
    }
}

struct AirFreeSpace {
    std::vector<AirCell> cells;
    std::vector<AirPortal> portals;
};

/// Every place for the feet at which a body of this size is clear of walls and of avoided materials, between the pit
/// and a little above the room's top. It is exact: a gap just as wide as the body is open.
AirFreeSpace computeFreeSpace(const Terrain& terrain, Vec2 size);

/// From left to right, the path of the middle of a box of this half size that slides over the top of an edge.
std::array<Vec2, 3> boxPathOverEdge(const Edge& edge, Vec2 half);

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point);

} // namespace ledgehound
