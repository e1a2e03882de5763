#include <ledgehound/nav/query/wall_separation.hpp>

namespace ledgehound {

bool areSeparatedByWalls(const TerrainDef& terrain, Vec2 from, Vec2 to) {
    using Cell = std::pair<int, int>;
    // One more row stands for the open sky.
    const Box cells{{}, {terrain.width - 1.0, 1.0 * terrain.height}};
    const auto cellAt = [&](Vec2 point) {
        const Vec2 inside = cells.clamp(point);
        return Cell{static_cast<int>(inside.x), static_cast<int>(inside.y)};
    };
    TerrainDef flooded = TerrainDef::blank(terrain.width, terrain.height + 1);
    const auto isFlooded = [&](Cell cell) { return flooded.at(cell.first, cell.second) != Tile::Empty; };
    const auto flood = [&](Cell source) {
        for (std::vector open{source}; !open.empty();) {
            const auto [x, y] = open.back();
            open.pop_back();
            if (!flooded.has(x, y) || isFlooded({x, y}) || terrain.at(x, y) == Tile::Solid) continue;
            flooded.set(x, y, Tile::Solid);
            open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
        }
    };
    flood(cellAt(from));
    // Where teleports lead counts as reached, whether or not their entrances are.
    for (const TeleportLinkDef& teleport : terrain.teleports) {
        flood(cellAt(teleport.to));
        if (teleport.bothWays) flood(cellAt(teleport.from));
    }
    return !isFlooded(cellAt(to));
}

} // namespace ledgehound
