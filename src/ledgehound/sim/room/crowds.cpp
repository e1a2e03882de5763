#include <ledgehound/defs/validate.hpp>
#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/room/crowds.hpp>
#include <ledgehound/sim/world.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ledgehound {
namespace {

/// A floor is tested in pieces no longer than this, in tiles.
constexpr double maxFloorPieceLength = 0.5;

struct CrowdFloorPiece {
    Vec2 left;
    Vec2 right;
    /// The width of this piece and all before it.
    double cumulativeWidth = 0;
};

/// Does not use `findSurfaces`, whose floors depend on motor parameters and overhang ledges. Replays do not store crowd
/// positions, so this result must never change.
std::vector<CrowdFloorPiece> findCrowdFloors(const CrowdDef& crowd, Vec2 bodySize, const Terrain& terrain) {
    const Box area = Box::fromCorners(crowd.from, crowd.to);
    std::vector<CrowdFloorPiece> pieces;
    double cumulativeWidth = 0;
    for (const Edge& edge : terrain.edges()) {
        const bool carries = edge.material == TerrainMaterial::Solid || edge.material == TerrainMaterial::OneWay;
        const Range xs = edge.bounds.xs().intersection(area.xs()).intersection({0, terrain.size().x});
        if (!carries || edge.normal.y <= 0.5 || xs.size() <= 0) continue;
        const double slope = (edge.b.y - edge.a.y) / (edge.b.x - edge.a.x);
        const auto feetAt = [&](double x) {
            // On a slope a body rests on its uphill corner.
            const double uphill = edge.bounds.xs().clamp(x + sign(slope) * bodySize.x / 2);
            return Vec2{x, edge.a.y + slope * (uphill - edge.a.x)};
        };
        const int count = static_cast<int>(std::ceil(xs.size() / maxFloorPieceLength));
        const double width = xs.size() / count;
        for (int index = 0; index < count; ++index) {
            const Vec2 left = feetAt(xs.min + index * width);
            const Vec2 right = feetAt(xs.min + (index + 1) * width);
            const auto suits = [&](Vec2 feet) {
                const Box body = Box::fromFeet(feet, bodySize);
                return terrain.fits(body) && !terrain.overlaps(body, {TerrainMaterial::Hazard});
            };
            if (area.ys().expanded(contactEpsilon).contains(lerp(left, right, 0.5).y) && suits(left) && suits(right))
                pieces.push_back({left, right, cumulativeWidth += width});
        }
    }
    return pieces;
}

} // namespace

std::vector<Vec2> computeCrowdPositions(const CrowdDef& crowd, Vec2 bodySize, const Terrain& terrain) {
    const std::vector<CrowdFloorPiece> pieces = findCrowdFloors(crowd, bodySize, terrain);
    std::vector<Vec2> places;
    for (int member = 0; member < crowd.count && !pieces.empty(); ++member) {
        // Steps of the golden ratio fill a line evenly, with no visible pattern in the order of the members.
        const double along = std::fmod(0.5 + member * std::numbers::phi, 1) * pieces.back().cumulativeWidth;
        const CrowdFloorPiece& piece = *std::ranges::lower_bound(pieces, along, {}, &CrowdFloorPiece::cumulativeWidth);
        places.push_back(
            lerp(piece.right, piece.left, (piece.cumulativeWidth - along) / (piece.right.x - piece.left.x)));
    }
    return places;
}

void checkCrowds(const Content& content, Diagnostics& diagnostics) {
    const Data& data = content.data();
    int members = 0;
    for (const CrowdDef& crowd : content.room().crowds) {
        if ((members += crowd.count) > maxCrowdMembers)
            return diagnostics.error(crowd.source, fmt::format("a room's crowds hold {} at most", maxCrowdMembers));
        const ArchetypeId kind = data.findEnemy(crowd.id);
        if (!kind.valid())
            diagnostics.error(crowd.source, formatUnknownEnemyError(crowd.id, data.enemyIds()));
        else if (findCrowdFloors(crowd, data.enemy(kind).body.size, content.atlas().terrain()).empty())
            diagnostics.error(crowd.source, fmt::format("no floor from ({}, {}) to ({}, {}) has room for '{}'",
                                                        crowd.from.x, crowd.from.y, crowd.to.x, crowd.to.y, crowd.id));
    }
}

void spawnCrowds(World& world) {
    for (const CrowdDef& crowd : world.content.room().crowds) {
        const ArchetypeId kind = world.data().findEnemy(crowd.id);
        if (!kind.valid()) continue;
        for (const Vec2 feet : computeCrowdPositions(crowd, world.data().enemy(kind).body.size, world.terrain()))
            spawnEnemy(world, {kind, feet, world.state.nextActorId.value % 2 == 0 ? Facing::Left : Facing::Right});
    }
}

} // namespace ledgehound
