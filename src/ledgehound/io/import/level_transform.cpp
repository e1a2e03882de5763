#include <ledgehound/io/import/level_transform.hpp>

#include <fmt/format.h>

namespace ledgehound::levels {
namespace {

/// The finest grid among the IntGrid layers that gave terrain, or else among the tile layers that did, or else of any.
Vec2 chooseCellSize(const ImportedLevel& level, std::span<const LayerTilePartMaterials> terrainParts) {
    std::optional<std::tuple<bool, bool, double>> best;
    for (std::size_t index = 0; index < terrainParts.size(); ++index)
        if (const ImportedLayer& layer = level.layers[index]; layer.gridCellSize) {
            const std::tuple rank{!hasTerrain(terrainParts[index]), layer.kind != ImportedLayerKind::IntGrid,
                                  *layer.gridCellSize};
            best = std::min(best.value_or(rank), rank);
        }
    return best ? Vec2{1, 1} * std::max(1.0, std::get<double>(*best)) : level.cellSizeInPixels;
}

/// The whole cells that hold an infinite map's tiles, its terrain and its start.
Box computeInfiniteMapBounds(const ImportedLevel& level, std::span<const LayerTilePartMaterials> terrainParts,
                             Vec2 cell) {
    std::optional<Box> extent;
    const auto include = [&](const Box& area) { extent = extent.value_or(area).expandedToInclude(area); };
    for (std::size_t index = 0; index < terrainParts.size(); ++index) {
        const ImportedLayer& layer = level.layers[index];
        std::vector<std::optional<Box>> areas;
        for (std::size_t number = 0; number < layer.tileTypes.size(); ++number) {
            const ImportedTileType& tileType = layer.tileTypes[number];
            std::optional<Box>& area = areas.emplace_back();
            const auto add = [&](const Box& part) { area = area.value_or(part).expandedToInclude(part); };
            if (layer.kind == ImportedLayerKind::Tiles) add({{0, -cell.y}, {cell.x, 0}});
            if (layer.kind == ImportedLayerKind::Objects && isLabeledPlayerStart(tileType.labels)) add(tileType.area);
            for (const TilePartMaterial& terrainPart : terrainParts[index][number]) {
                if (!terrainPart.colliderIndex) add(tileType.area);
                if (terrainPart.colliderIndex)
                    for (const Vec2 point : tileType.colliders[*terrainPart.colliderIndex].shape.points)
                        add({point, point});
            }
        }
        for (const TileInstance& instance : layer.instances)
            if (areas[instance.tileTypeIndex])
                include(areas[instance.tileTypeIndex]->translated(instance.positionInPixels));
    }
    // Turning a shape leaves rounding errors, which must not add a row.
    const Box inner = extent.value_or(Box{}).expanded(-1e-6);
    const Vec2 first{std::floor(inner.min.x / cell.x), std::floor(inner.min.y / cell.y)};
    const Vec2 last{std::max(first.x + 1, std::ceil(inner.max.x / cell.x)),
                    std::max(first.y + 1, std::ceil(inner.max.y / cell.y))};
    return {multiplyComponents(first, cell), multiplyComponents(last, cell)};
}

} // namespace

std::size_t validateAndCountCells(Vec2 size, const JsonNode& sourceNode) {
    if (size.x < 1 || size.y < 1 || size.x > maxLevelSideInCells || size.y > maxLevelSideInCells ||
        size.x * size.y > maxImportedCellCount)
        sourceNode.throwError(fmt::format("it is {} by {} tiles; the limits are 1 to {} a side, and {} in all", size.x,
                                          size.y, maxLevelSideInCells, maxImportedCellCount));
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

LevelTransform computeLevelTransform(const ImportedLevel& level, std::span<const LayerTilePartMaterials> terrainParts,
                                     double cellsPerTile) {
    const Vec2 cell = chooseCellSize(level, terrainParts);
    const Box bounds = level.bounds ? *level.bounds : computeInfiniteMapBounds(level, terrainParts, cell);
    const LevelTransform levelTransform{
        bounds.min, cell, {std::ceil(bounds.size().x / cell.x), std::ceil(bounds.size().y / cell.y)}, cellsPerTile};
    validateAndCountCells(levelTransform.sizeInCells, level.sourceNode);
    validateAndCountCells(levelTransform.roomSizeInTiles(), level.sourceNode);
    return levelTransform;
}

} // namespace ledgehound::levels
