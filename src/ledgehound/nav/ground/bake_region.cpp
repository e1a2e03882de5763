#include <ledgehound/nav/ground/bake_region.hpp>

namespace ledgehound {
namespace {

/// Long floors are cut on a fixed grid, so that an edit leaves the distant spans unchanged.
constexpr double maxTakeOffSpanLength = 16;
constexpr double slopeTakeOffSpacing = 1;
constexpr double ladderTakeOffSpacing = 2;
/// A shape may reach far outside its room, so on a very tall ladder the take-offs are farther apart.
constexpr double maxLadderTakeOffs = 500;

double nextMultiple(double value, double step) { return (std::floor(value / step + contactEpsilon) + 1) * step; }

void addLadderSpans(SurfaceId id, const SurfaceMap& map, std::vector<TakeOffSpan>& takeOffSpans) {
    const Range ys = map[id].extent();
    const auto add = [&](double y) {
        const Vec2 point = map[id].at(y);
        if (!map.at(point, SurfaceKind::Floor))
            takeOffSpans.push_back({id, SurfaceKind::Ladder, {point.x, point.x}, y});
    };
    add(ys.min);
    const double spacing = std::max(ladderTakeOffSpacing, ys.size() / maxLadderTakeOffs);
    for (double y = nextMultiple(ys.min + 0.5, spacing); y < ys.max - 0.5; y += spacing) add(y);
    add(ys.max);
}

void addFloorSpans(SurfaceId id, const Surface& surface, std::vector<TakeOffSpan>& takeOffSpans) {
    const auto add = [&](Range xs, std::array<bool, 2> floorContinuesAtEnd) {
        const Range whole = surface.extent();
        const std::array endIsLedge{surface.endIsLedge[0] && xs.min == whole.min,
                                    surface.endIsLedge[1] && xs.max == whole.max};
        takeOffSpans.push_back({id, surface.kind, xs, surface.at(xs.min).y, endIsLedge, floorContinuesAtEnd});
    };
    for (std::size_t end = 1; end < surface.points.size(); ++end) {
        const Vec2 left = surface.points[end - 1];
        const Vec2 right = surface.points[end];
        if (std::abs(left.y - right.y) > contactEpsilon) {
            if (end == 1) add({left.x, left.x}, {});
            for (double x = nextMultiple(left.x, slopeTakeOffSpacing); x <= right.x; x += slopeTakeOffSpacing)
                add({x, x}, {});
            if (end + 1 == surface.points.size()) add({right.x, right.x}, {});
            continue;
        }
        double from = left.x;
        if (surface.kind == SurfaceKind::Floor)
            for (double x = nextMultiple(from + 2, maxTakeOffSpanLength); x < right.x - 2; x += maxTakeOffSpanLength) {
                add({from, x}, {from > left.x, true});
                from = x;
            }
        add({from, right.x}, {from > left.x, false});
    }
}

} // namespace

std::vector<TakeOffSpan> findTakeOffSpans(const SurfaceMap& map) {
    std::vector<TakeOffSpan> takeOffSpans;
    for (std::size_t index = 0; index < map.all().size(); ++index) {
        const SurfaceId id = SurfaceId::at(index);
        if (map[id].kind == SurfaceKind::Ladder)
            addLadderSpans(id, map, takeOffSpans);
        else
            addFloorSpans(id, map[id], takeOffSpans);
    }
    return takeOffSpans;
}

} // namespace ledgehound
