#pragma once

#include <ledgehound/physics/edge.hpp>

#include <span>
#include <tuple>

namespace ledgehound {

/// Outlines are snapped to this many steps a tile, so that "on the same line" is an exact question.
inline constexpr double latticeStepsPerTile = 65536;

/// Welds directed segments: where two lie on one line they join, or cancel if they run opposite ways.
/// Given the sides of shapes that touch, it leaves their common outline, with no seam for a body to catch on.
class EdgeWelder {
public:
    void add(Vec2 from, Vec2 to);
    void addPolygonEdges(std::span<const Vec2> polygon);
    /// Appends the welded edges, in an order that depends only on the outline, and starts afresh.
    void weldInto(std::vector<Edge>& edges, TerrainMaterial material);

private:
    /// One end of a segment on the line through (x, y) along (dx, dy), which is in lowest terms.
    struct Endpoint {
        std::int64_t dx = 0;
        std::int64_t dy = 0;
        std::int64_t line = 0;
        std::int64_t x = 0;
        std::int64_t y = 0;
        int winding = 0;

        auto operator<=>(const Endpoint&) const = default;
        auto positionKey() const { return std::tie(dx, dy, line, x, y); }
    };
    std::vector<Endpoint> endpoints_;
};

} // namespace ledgehound
