#pragma once

#include <ledgehound/io/import/terrain_detection.hpp>

namespace ledgehound::levels {

/// Maps a level's pixels, whose y grows downward, to its cells and to the room's tiles, whose y grows upward.
struct LevelTransform {
    /// In pixels.
    Vec2 topLeft;
    Vec2 cellSizeInPixels;
    /// The size of the level, in whole cells.
    Vec2 sizeInCells;
    double cellsPerTile = 1;

    Vec2 toCells(Vec2 pixel) const {
        return {(pixel.x - topLeft.x) / cellSizeInPixels.x, sizeInCells.y - (pixel.y - topLeft.y) / cellSizeInPixels.y};
    }
    Vec2 toTiles(Vec2 pixel) const { return toCells(pixel) / cellsPerTile; }
    Box toTiles(const Box& pixels) const { return Box::fromCorners(toTiles(pixels.min), toTiles(pixels.max)); }
    /// In pixels.
    Vec2 tileSizeInPixels() const { return cellSizeInPixels * cellsPerTile; }
    /// The size of the room, in whole tiles.
    Vec2 roomSizeInTiles() const {
        return {std::ceil(sizeInCells.x / cellsPerTile), std::ceil(sizeInCells.y / cellsPerTile)};
    }
};

/// Refuses a level whose size is past the limits.
LevelTransform computeLevelTransform(const ImportedLevel& level, std::span<const LayerTilePartMaterials> terrainParts,
                                     double cellsPerTile);

} // namespace ledgehound::levels
