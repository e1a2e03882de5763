#pragma once

#include <ledgehound/nav/air/air_cells.hpp>

namespace ledgehound {

/// A trapezoid of free space with upright sides, from one obstacle up to the next.
struct FreeSpaceTrapezoid {
    Range xs;
    std::array<Range, 2> sideYRanges;
    /// The rise over run of its floor and of its ceiling.
    std::array<double, 2> floorAndCeilingSlopes{};
};

/// The places for the feet at which a body of this size crosses the outline of no wall and no avoided material. Those
/// that are wholly inside one are included. Gaps that lie side by side share their x exactly, and those that begin at
/// one x come from the bottom up.
std::vector<FreeSpaceTrapezoid> computeFreeSpaceTrapezoids(const Terrain& terrain, Vec2 size);

} // namespace ledgehound
