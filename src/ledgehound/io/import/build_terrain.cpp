#include <ledgehound/io/data/room_limits.hpp>
#include <ledgehound/io/import/build_terrain.hpp>

#include <fmt/format.h>

namespace ledgehound::levels {
namespace {

/// Collects terrain within the limits, as tiles where it can.
class TerrainDefBuilder {
public:
    TerrainDefBuilder(Vec2 size, const JsonNode& sourceNode)
        : terrain_(TerrainDef::blank(static_cast<int>(size.x), static_cast<int>(size.y))), room_{{}, size},
          sourceNode_(sourceNode) {}

    const Box& room() const { return room_; }
    TerrainDef take() { return std::move(terrain_); }

    void addShape(TerrainShape shape) {
        for (Vec2& point : shape.points) point = snapAndClamp(point);
        const std::vector<Vec2>& points = shape.points;
        const auto level = [&](std::size_t from) { return points[from].y == points[(from + 1) % 4].y; };
        const auto plumb = [&](std::size_t from) { return points[from].x == points[(from + 1) % 4].x; };
        const bool upright =
            shape.closed && points.size() == 4 &&
            ((level(0) && plumb(1) && level(2) && plumb(3)) || (plumb(0) && level(1) && plumb(2) && level(3)));
        if (upright && shape.material == TerrainMaterial::Solid)
            return addBox(Box::fromCorners(points[0], points[2]), shape.material);
        addOffGridShape(std::move(shape));
    }

    void addBox(const Box& area, TerrainMaterial material) {
        const Box box{snapAndClamp(area.min), snapAndClamp(area.max)};
        // A tile of spikes fills the lower half of its cell.
        const Box cells = material == TerrainMaterial::Hazard ? Box{box.min, box.max + Vec2{0, 0.5}} : box;
        const auto whole = [](Vec2 point) { return point == Vec2{std::round(point.x), std::round(point.y)}; };
        const bool oneRow =
            cells.size().y == 1 || material == TerrainMaterial::Solid || material == TerrainMaterial::Ladder;
        if (!whole(cells.min) || !whole(cells.max) || box.size().x <= 0 || box.size().y <= 0 || !oneRow)
            return addOffGridShape(TerrainShape::box(material, box));
        const Tile tile = material == TerrainMaterial::Solid    ? Tile::Solid
                          : material == TerrainMaterial::OneWay ? Tile::OneWay
                          : material == TerrainMaterial::Ladder ? Tile::Ladder
                                                                : Tile::Spikes;
        const Box inside{room_.clamp(cells.min), room_.clamp(cells.max)};
        cellLimit_.consume(static_cast<std::size_t>(std::max(1.0, inside.size().x) * inside.size().y), sourceNode_);
        for (int y = static_cast<int>(inside.min.y); y < inside.max.y; ++y)
            for (int x = static_cast<int>(inside.min.x); x < inside.max.x; ++x) terrain_.set(x, y, tile);
    }

private:
    /// Within range, and without the rounding errors that would keep it off the grid.
    static Vec2 snapAndClamp(Vec2 point) {
        const auto snapped = [](double value) {
            const double half = std::round(2 * value) / 2;
            return std::abs(value - half) < 1e-9 ? half : value;
        };
        constexpr double outskirts = 1000;
        return Box{{}, {maxLevelSideInCells, maxLevelSideInCells}}.expanded(outskirts).clamp(
            {snapped(point.x), snapped(point.y)});
    }

    void addOffGridShape(TerrainShape shape) {
        shapeLimit_.consume(1, sourceNode_);
        cornerLimit_.consume(shape.points.size(), sourceNode_);
        terrain_.shapes.push_back(std::move(shape));
    }

    TerrainDef terrain_;
    Box room_;
    const JsonNode& sourceNode_;
    ImportLimitCounter cellLimit_{limits::maxLayerCells, "cells under its tiles and objects"};
    ImportLimitCounter shapeLimit_{limits::maxLevelShapes, "shapes off the grid"};
    ImportLimitCounter cornerLimit_{limits::maxLevelDetailItems, "corners off the grid"};
};

/// The half of `area` that lies in the direction `down`.
Box halfBoxInDirection(const Box& area, Vec2 down) {
    const Vec2 shift = multiplyComponents(area.size(), down) / 2;
    return {area.clamp(area.min + shift), area.clamp(area.max + shift)};
}

/// One cell of the level is one tile here.
TerrainDef buildTerrainInCells(const ImportedLevel& level, std::span<const LayerTilePartMaterials> terrainParts,
                               const LevelTransform& levelTransform, Diagnostics& diagnostics) {
    TerrainDefBuilder writer{levelTransform.sizeInCells, level.sourceNode};
    ImportLimitCounter corners{4 * limits::maxLevelTiles, "corners in the shapes of its tiles"};
    const auto inCells = [&](const Box& area) {
        return Box::fromCorners(levelTransform.toCells(area.min), levelTransform.toCells(area.max));
    };
    const auto lay = [&](const ImportedTileType& tileType, const TilePartMaterial& terrainPart, Vec2 at) {
        if (!terrainPart.colliderIndex) {
            return writer.addBox(
                inCells((terrainPart.isHalfTileSpikes ? halfBoxInDirection(tileType.area, tileType.bottomEdgeDirection)
                                                      : tileType.area)
                            .translated(at)),
                terrainPart.material);
        }
        TerrainShape shape = tileType.colliders[*terrainPart.colliderIndex].shape;
        corners.consume(1 + shape.points.size(), level.sourceNode);
        shape.material = terrainPart.material;
        for (Vec2& point : shape.points) point = levelTransform.toCells(point + at);
        writer.addShape(std::move(shape));
    };
    // Each kind is applied over those before it.
    for (const TerrainMaterial material :
         {TerrainMaterial::Solid, TerrainMaterial::OneWay, TerrainMaterial::Ladder, TerrainMaterial::Hazard})
        for (std::size_t index = 0; index < terrainParts.size(); ++index) {
            const ImportedLayer& layer = level.layers[index];
            bool outside = false;
            for (const TileInstance& instance : layer.instances)
                for (const TilePartMaterial& terrainPart : terrainParts[index][instance.tileTypeIndex]) {
                    if (terrainPart.material != material) continue;
                    const ImportedTileType& tileType = layer.tileTypes[instance.tileTypeIndex];
                    lay(tileType, terrainPart, instance.positionInPixels);
                    outside |= !writer.room().overlaps(inCells(tileType.area.translated(instance.positionInPixels)));
                }
            if (outside && layer.kind != ImportedLayerKind::Objects)
                diagnostics.warn(level.sourceNode.source(),
                                 fmt::format("some tiles of '{}' lie outside the level, and are left out", layer.name));
        }
    return writer.take();
}

/// Empties a rectangle of like tiles that has its bottom left corner in this cell, and returns it.
Box extractTileRectangle(TerrainDef& terrain, int left, int bottom) {
    const Tile tile = terrain.at(left, bottom);
    int right = left + 1;
    while (terrain.at(right, bottom) == tile) ++right;
    const auto rowMatches = [&](int y) {
        for (int x = left; x < right; ++x)
            if (terrain.at(x, y) != tile) return false;
        return true;
    };
    // Each row of one-way tiles or of spikes has a top of its own.
    const bool stacks = tile == Tile::Solid || tile == Tile::Ladder;
    int top = bottom + 1;
    while (stacks && rowMatches(top)) ++top;
    for (int y = bottom; y < top; ++y)
        for (int x = left; x < right; ++x) terrain.set(x, y, Tile::Empty);
    return {{1.0 * left, 1.0 * bottom}, {1.0 * right, top - (tile == Tile::Spikes ? 0.5 : 0)}};
}

TerrainDef rescaleTerrain(TerrainDef cells, const LevelTransform& levelTransform, const JsonNode& sourceNode) {
    const double scale = levelTransform.cellsPerTile;
    TerrainDefBuilder writer{levelTransform.roomSizeInTiles(), sourceNode};
    for (int y = 0; y < cells.height; ++y)
        for (int x = 0; x < cells.width; ++x) {
            const Tile tile = cells.at(x, y);
            if (tile == Tile::Empty) continue;
            const Box area = extractTileRectangle(cells, x, y);
            writer.addBox({area.min / scale, area.max / scale}, tile == Tile::Solid    ? TerrainMaterial::Solid
                                                                : tile == Tile::OneWay ? TerrainMaterial::OneWay
                                                                : tile == Tile::Ladder ? TerrainMaterial::Ladder
                                                                                       : TerrainMaterial::Hazard);
        }
    for (TerrainShape& shape : cells.shapes) {
        for (Vec2& point : shape.points) point = point / scale;
        writer.addShape(std::move(shape));
    }
    // The room is a whole number of tiles wide. What that adds to the level is wall, or it would be a pit.
    if (const double side = levelTransform.sizeInCells.x / scale; side < writer.room().max.x)
        writer.addBox({{side, 0}, writer.room().max}, TerrainMaterial::Solid);
    return writer.take();
}

} // namespace

TerrainDef buildTerrain(const ImportedLevel& level, std::span<const LayerTilePartMaterials> terrainParts,
                        const LevelTransform& levelTransform, Diagnostics& diagnostics) {
    TerrainDef terrain = buildTerrainInCells(level, terrainParts, levelTransform, diagnostics);
    if (levelTransform.cellsPerTile != 1)
        terrain = rescaleTerrain(std::move(terrain), levelTransform, level.sourceNode);
    if (const auto excess = findTerrainLimitError(terrain)) level.sourceNode.throwError(*excess);
    return terrain;
}

} // namespace ledgehound::levels
