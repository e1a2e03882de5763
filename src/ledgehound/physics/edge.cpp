#include <ledgehound/physics/edge.hpp>

#include <limits>

namespace ledgehound {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Narrows the sweep interval by one separating axis. On that axis the shapes overlap while the box's displacement is
/// in `gap`.
bool clipToSeparatingAxis(SweepInterval& result, Vec2 axis, Range gap, double speed) {
    if (std::abs(speed) < 1e-12) return gap.min + contactEpsilon < 0 && gap.max - contactEpsilon > 0;
    if (speed < 0) {
        gap = {-gap.max, -gap.min};
        axis = -axis;
        speed = -speed;
    }
    const double inverseSpeed = 1 / speed;
    result.overlapTimes = result.overlapTimes.intersection(
        {(gap.min + contactEpsilon) * inverseSpeed, (gap.max - contactEpsilon) * inverseSpeed});
    result.exitTime = std::min(result.exitTime, gap.max * inverseSpeed);
    if ((gap.min - contactEpsilon) * inverseSpeed > result.entryTime) {
        result.entryTime = gap.min * inverseSpeed;
        result.normal = -axis;
    }
    return !result.overlapTimes.empty();
}

} // namespace

SweepInterval sweepBoxAgainstEdge(const Box& box, Vec2 motion, const Edge& edge) {
    SweepInterval result{{-infinity, infinity}, -infinity, {}, infinity};
    const Box gap{edge.bounds.min - box.max, edge.bounds.max - box.min};
    // An earlier axis wins a tie, so a body that meets a corner exactly lands on it, or starts up its slope.
    if (!clipToSeparatingAxis(result, {0, 1}, gap.ys(), motion.y)) return {};
    if (edge.normal.x != 0 && edge.normal.y != 0) {
        const double radius = dot(box.size() / 2, {std::abs(edge.normal.x), std::abs(edge.normal.y)});
        const double apart = dot(edge.a - box.centre(), edge.normal);
        if (!clipToSeparatingAxis(result, edge.normal, {apart - radius, apart + radius}, dot(motion, edge.normal)))
            return {};
    }
    return clipToSeparatingAxis(result, {1, 0}, gap.xs(), motion.x) ? result : SweepInterval{};
}

bool overlaps(const Box& box, const Edge& edge) {
    return box.overlaps(edge.bounds) && !sweepBoxAgainstEdge(box, {}, edge).overlapTimes.empty();
}

} // namespace ledgehound
