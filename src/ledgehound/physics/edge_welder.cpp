#include <ledgehound/physics/edge_welder.hpp>

#include <numeric>

namespace ledgehound {
namespace {

std::int64_t toLatticeUnits(double coordinate) { return std::llround(coordinate * latticeStepsPerTile); }
Vec2 fromLatticeUnits(std::int64_t x, std::int64_t y) {
    return Vec2{static_cast<double>(x), static_cast<double>(y)} / latticeStepsPerTile;
}

} // namespace

void EdgeWelder::add(Vec2 from, Vec2 to) {
    const std::int64_t x = toLatticeUnits(from.x);
    const std::int64_t y = toLatticeUnits(from.y);
    const std::int64_t run = toLatticeUnits(to.x) - x;
    const std::int64_t rise = toLatticeUnits(to.y) - y;
    if (run == 0 && rise == 0) return;
    const std::int64_t divisor = std::gcd(run, rise) * (run > 0 || (run == 0 && rise > 0) ? 1 : -1);
    const std::int64_t dx = run / divisor;
    const std::int64_t dy = rise / divisor;
    // Unsigned, so that absurd coordinates wrap instead of overflowing.
    const auto line = static_cast<std::int64_t>(static_cast<std::uint64_t>(dx) * static_cast<std::uint64_t>(y) -
                                                static_cast<std::uint64_t>(dy) * static_cast<std::uint64_t>(x));
    endpoints_.push_back({dx, dy, line, x, y, 1});
    endpoints_.push_back({dx, dy, line, x + run, y + rise, -1});
}

void EdgeWelder::addPolygonEdges(std::span<const Vec2> polygon) {
    for (std::size_t index = 0; index < polygon.size(); ++index)
        add(polygon[index], polygon[(index + 1) % polygon.size()]);
}

void EdgeWelder::weldInto(std::vector<Edge>& edges, TerrainMaterial material) {
    std::ranges::sort(endpoints_);
    int winding = 0;
    Vec2 start;
    for (auto end = endpoints_.begin(); end != endpoints_.end();) {
        const Endpoint here = *end;
        const int before = winding;
        for (; end != endpoints_.end() && end->positionKey() == here.positionKey(); ++end) winding += end->winding;
        if (sign(winding) == sign(before)) continue;
        const Vec2 point = fromLatticeUnits(here.x, here.y);
        if (before > 0) edges.push_back(Edge::between(start, point, material));
        if (before < 0) edges.push_back(Edge::between(point, start, material));
        start = point;
    }
    endpoints_.clear();
}

} // namespace ledgehound
