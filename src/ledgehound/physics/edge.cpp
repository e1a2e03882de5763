#include <ledgehound/physics/edge.hpp>

#include <limits>

namespace ledgehound {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Narrows a passage by one separating axis, along which the two overlap while the box has moved by `gap`.
bool narrow(Passage& result, Vec2 axis, Range gap, double speed) {
    if (std::abs(speed) < 1e-12) return gap.min + touching < 0 && gap.max - touching > 0;
    if (speed < 0) {
        gap = {-gap.max, -gap.min};
        axis = -axis;
        speed = -speed;
    }
    const double pace = 1 / speed;
    result.during = result.during.within({(gap.min + touching) * pace, (gap.max - touching) * pace});
    result.parting = std::min(result.parting, gap.max * pace);
    if ((gap.min - touching) * pace > result.contact) {
        result.contact = gap.min * pace;
        result.normal = -axis;
    }
    return !result.during.empty();
}

} // namespace

Passage passage(const Box& box, Vec2 motion, const Edge& edge) {
    Passage result{{-infinity, infinity}, -infinity, {}, infinity};
    const Box gap{edge.bounds.min - box.max, edge.bounds.max - box.min};
    // An earlier axis wins a tie, so a body that meets a corner exactly lands on it, or starts up its slope.
    if (!narrow(result, {0, 1}, gap.ys(), motion.y)) return {};
    if (edge.normal.x != 0 && edge.normal.y != 0) {
        const double radius = dot(box.size() / 2, {std::abs(edge.normal.x), std::abs(edge.normal.y)});
        const double apart = dot(edge.a - box.centre(), edge.normal);
        if (!narrow(result, edge.normal, {apart - radius, apart + radius}, dot(motion, edge.normal))) return {};
    }
    return narrow(result, {1, 0}, gap.xs(), motion.x) ? result : Passage{};
}

bool overlaps(const Box& box, const Edge& edge) {
    return box.overlaps(edge.bounds) && !passage(box, {}, edge).during.empty();
}

} // namespace ledgehound
