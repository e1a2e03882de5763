#include <ledgehound/io/import/level_transform.hpp>

#include <fmt/format.h>

namespace ledgehound::levels {
namespace {

/// The finest grid among the IntGrid layers that gave terrain, or else among the tile layers that did, or else of any.
Vec2 chooseCellSize(const ImportedLevel& level, std::span<const LayerTerrainParts> terrainParts) {
    std::optional<std::tuple<bool, bool, double>> best;
    for (std::size_t index = 0; index < terrainParts.size(); ++index)
        if (const Layer& layer = level.layers[index]; layer.grid) {
            const std::tuple rank{!hasTerrain(terrainParts[index]), layer.kind != LayerKind::IntGrid, *layer.grid};
            best = std::min(best.value_or(rank), rank);
        }
    return best ? Vec2{1, 1} * std::max(1.0, std::get<double>(*best)) : level.cell;
}

/// The whole cells that hold an infinite map's tiles, its terrain and its start.
Box computeInfiniteMapBounds(const ImportedLevel& level, std::span<const LayerTerrainParts> terrainParts, Vec2 cell) {
    std::optional<Box> extent;
    const auto include = [&](const Box& area) { extent = extent.value_or(area).expandedToInclude(area); };
    for (std::size_t index = 0; index < terrainParts.size(); ++index) {
        const Layer& layer = level.layers[index];
        std::vector<std::optional<Box>> areas;
        for (std::size_t number = 0; number < layer.tileTypes.size(); ++number) {
            const TileType& tileType = layer.tileTypes[number];
            std::optional<Box>& area = areas.emplace_back();
            const auto add = [&](const Box& part) { area = area.value_or(part).expandedToInclude(part); };
            if (layer.kind == LayerKind::Tiles) add({{0, -cell.y}, {cell.x, 0}});
            if (layer.kind == LayerKind::Objects && isLabeledStart(tileType.labels)) add(tileType.area);
            for (const TerrainPart& terrainPart : terrainParts[index][number]) {
                if (!terrainPart.collider) add(tileType.area);
                if (terrainPart.collider)
                    for (const Vec2 point : tileType.colliders[*terrainPart.collider].shape.points) add({point, point});
            }
        }
        for (const TileInstance& instance : layer.instances)
            if (areas[instance.tileType]) include(areas[instance.tileType]->translated(instance.at));
    }
    // Turning a shape leaves rounding errors, which must not add a row.
    const Box inner = extent.value_or(Box{}).expanded(-1e-6);
    const Vec2 first{std::floor(inner.min.x / cell.x), std::floor(inner.min.y / cell.y)};
    const Vec2 last{std::max(first.x + 1, std::ceil(inner.max.x / cell.x)),
                    std::max(first.y + 1, std::ceil(inner.max.y / cell.y))};
    return {multiplyComponents(first, cell), multiplyComponents(last, cell)};
}

} // namespace

std::size_t checkedCellCount(Vec2 size, const JsonNode& sourceNode) {
    if (size.x < 1 || size.y < 1 || size.x > maxSideInCells || size.y > maxSideInCells ||
        size.x * size.y > maxCellCount)
        sourceNode.throwError(fmt::format("it is {} by {} tiles; the limits are 1 to {} a side, and {} in all", size.x,
                                          size.y, maxSideInCells, maxCellCount));
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

LevelTransform computeLevelTransform(const ImportedLevel& level, std::span<const LayerTerrainParts> terrainParts,
                                     double cellsPerTile) {
    const Vec2 cell = chooseCellSize(level, terrainParts);
    const Box bounds = level.bounds ? *level.bounds : computeInfiniteMapBounds(level, terrainParts, cell);
    const LevelTransform levelTransform{
        bounds.min, cell, {std::ceil(bounds.size().x / cell.x), std::ceil(bounds.size().y / cell.y)}, cellsPerTile};
    checkedCellCount(levelTransform.cells, level.sourceNode);
    checkedCellCount(levelTransform.roomSizeInTiles(), level.sourceNode);
    return levelTransform;
}

} // namespace ledgehound::levels
