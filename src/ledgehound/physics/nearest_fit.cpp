#include <ledgehound/physics/terrain.hpp>

namespace ledgehound {
namespace {

constexpr double maxSearchRadius = 64;

/// The moves that would just clear one of these edges: straight out of it, or to where two clearances cross.
std::vector<Vec2> findDepenetrationMoves(const Box& box, std::span<const Edge> edges, double radius) {
    std::vector<Vec2> moves;
    std::vector<double> xs{0};
    std::vector<double> ys{0};
    for (const Edge& edge : edges) {
        if (!wallMaterials.has(edge.material)) continue;
        xs.insert(xs.end(), {edge.bounds.min.x - box.max.x, edge.bounds.max.x - box.min.x});
        ys.insert(ys.end(), {edge.bounds.min.y - box.max.y, edge.bounds.max.y - box.min.y});
        if (edge.normal.x == 0 || edge.normal.y == 0) continue;
        const Vec2 direction{0, sign(edge.normal.y)};
        if (const SweepInterval inward = sweepBoxAgainstEdge(box, -direction, edge); !inward.overlapTimes.empty())
            moves.push_back(direction * -inward.entryTime);
    }
    for (std::vector<double>* offsets : {&xs, &ys}) {
        std::erase_if(*offsets, [&](double offset) { return std::abs(offset) > radius; });
        std::ranges::sort(*offsets);
        offsets->erase(std::unique(offsets->begin(), offsets->end()), offsets->end());
    }
    for (const double x : xs)
        for (const double y : ys) moves.push_back({x, y});
    // A total order: only equal moves tie.
    std::ranges::sort(moves, {}, [](Vec2 move) { return std::tuple{dot(move, move), -move.y, move.x}; });
    return moves;
}

} // namespace

std::optional<Vec2> Terrain::findNearestFit(Vec2 feet, Vec2 size) const {
    if (size.x > size_.x) return std::nullopt;
    feet.x = Range{size.x / 2, size_.x - size.x / 2}.clamp(feet.x);
    const Box box = Box::fromFeet(feet, size);
    if (fits(box)) return feet;
    std::vector<Edge> near;
    for (double radius = 1; radius <= maxSearchRadius; radius *= 2) {
        near.clear();
        appendEdgesInArea(box.expanded(radius), near);
        for (const Vec2 move : findDepenetrationMoves(box, near, radius)) {
            if (length(move) > radius) break;
            // There is always free space under the floor, but a body there would fall into the pit.
            if (feet.y + move.y >= std::min(0.0, feet.y) && fits(box.translated(move))) return feet + move;
        }
    }
    const Vec2 above{feet.x, size_.y};
    return fits(Box::fromFeet(above, size)) ? std::optional{above} : std::nullopt;
}

} // namespace ledgehound
