#pragma once

#include <ledgehound/physics/edge.hpp>

#include <set>

namespace ledgehound {

using Polygon = std::vector<Vec2>;

/// Merges polygons, on the lattice of the outlines. Clipper's time grows with the square of how many edges lie side by
/// side, so a large set is cut along tile lines into parts, and each part is merged alone.
class PolygonUnion {
public:
    /// The area round which `polygons` wind, with outer sides anticlockwise. The `EdgeWelder` cancels the sides along
    /// cuts.
    std::vector<Polygon> merge(std::vector<Polygon> polygons);
    /// A line with the thickness of `brush`, as polygons that may overlap.
    static std::vector<Polygon> lineToThickPolygons(const Polygon& line, const Box& brush);
    /// Makes one edge again of each welded one that a cut divided.
    void rejoinCutEdges(std::vector<Edge>& edges) const;

private:
    void mergeInto(std::vector<Polygon>& merged, std::vector<Polygon> polygons);

    std::set<std::pair<double, double>> cutPoints_;
};

/// The nearest point of the lattice.
Vec2 snapToLattice(Vec2 point);

} // namespace ledgehound
