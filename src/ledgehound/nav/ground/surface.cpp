#include <ledgehound/nav/ground/surface.hpp>

namespace ledgehound {

Vec2 Surface::at(double coordinate) const {
    if (coordinate <= along(points.front())) return points.front();
    if (coordinate >= along(points.back())) return points.back();
    if (kind == SurfaceKind::Ladder) return {points.front().x, coordinate};
    const auto right = std::ranges::upper_bound(points, coordinate, {}, &Vec2::x);
    const Vec2 left = *std::prev(right);
    return {coordinate, left.y + (right->y - left.y) * (coordinate - left.x) / (right->x - left.x)};
}

Range Surface::standableRange(const AgentParams& profile) const {
    const Range whole = extent();
    const double overhang = profile.size.x / 2;
    const Range square{whole.min + (endIsLedge[0] ? overhang : 0), whole.max - (endIsLedge[1] ? overhang : 0)};
    if (!square.empty()) return square;
    const double best = whole.clamp(square.middle());
    return {best, best};
}

Box Surface::bounds() const {
    Box box{points.front(), points.front()};
    for (const Vec2 point : points) box = box.expandedToInclude(point);
    return box;
}

double secondsPerTile(SurfaceKind kind, const AgentParams& profile) {
    constexpr double minSpeed = 1e-3;
    return 1 / std::max(minSpeed, kind == SurfaceKind::Ladder ? profile.climbSpeed : profile.speed);
}

} // namespace ledgehound
