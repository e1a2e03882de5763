#pragma once

#include <ledgehound/physics/edge.hpp>

#include <span>

namespace ledgehound {

/// For each material, how many of its outlines a point is inside.
using WindingCounts = std::array<int, enumNames<TerrainMaterial>.size()>;

/// The windings along level lines a few tiles apart, so that a test for "inside" need look no farther than the next
/// line.
class WindingIndex {
public:
    WindingIndex() = default;
    /// It takes the edges of the materials that have closed outlines.
    WindingIndex(std::span<const Edge> edges, double roomHeight);

    static constexpr TerrainMaterials closedOutlineMaterials =
        wallMaterials | TerrainMaterials{TerrainMaterial::Hazard, TerrainMaterial::Forbidden};

    /// The height of the first line at or above `y`, or of the top line.
    double scanlineYAbove(double y) const;
    /// `point` must be on a line.
    WindingCounts at(Vec2 point) const;

private:
    struct Crossing {
        double y = 0;
        double x = 0;
        /// Just to the right of it.
        WindingCounts windings{};
    };

    double topScanlineY_ = 0;
    /// Line by line, from left to right.
    std::vector<Crossing> crossings_;
};

} // namespace ledgehound
