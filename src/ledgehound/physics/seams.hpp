#pragma once

#include <ledgehound/physics/edge.hpp>

#include <span>
#include <tuple>

namespace ledgehound {

/// Outlines are snapped to this many steps a tile, so that "on the same line" is an exact question.
inline constexpr double latticeSteps = 65536;

/// Welds directed segments: where two lie on one line they join, or cancel if they run opposite ways.
/// Given the sides of shapes that touch, it leaves their common outline, with no seam for a body to catch on.
class Welder {
public:
    void add(Vec2 from, Vec2 to);
    void addSides(std::span<const Vec2> polygon);
    /// Appends the welded edges, in an order that depends only on the outline, and starts afresh.
    void weldInto(std::vector<Edge>& edges, Material material);

private:
    /// One end of a segment on the line through (x, y) along (dx, dy), which is in lowest terms.
    struct End {
        std::int64_t dx = 0;
        std::int64_t dy = 0;
        std::int64_t line = 0;
        std::int64_t x = 0;
        std::int64_t y = 0;
        int winding = 0;

        auto operator<=>(const End&) const = default;
        auto place() const { return std::tie(dx, dy, line, x, y); }
    };
    std::vector<End> ends_;
};

} // namespace ledgehound
