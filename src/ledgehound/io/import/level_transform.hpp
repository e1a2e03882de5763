#pragma once

#include <ledgehound/io/import/terrain_detection.hpp>

namespace ledgehound::levels {

/// Maps a level's pixels, whose y grows downward, to its cells and to the room's tiles, whose y grows upward.
struct LevelTransform {
    /// In pixels.
    Vec2 topLeft;
    Vec2 cell;
    /// The size of the level, in whole cells.
    Vec2 cells;
    double cellsPerTile = 1;

    Vec2 toCells(Vec2 pixel) const {
        return {(pixel.x - topLeft.x) / cell.x, cells.y - (pixel.y - topLeft.y) / cell.y};
    }
    Vec2 toTiles(Vec2 pixel) const { return toCells(pixel) / cellsPerTile; }
    Box toTiles(const Box& pixels) const { return Box::fromCorners(toTiles(pixels.min), toTiles(pixels.max)); }
    /// In pixels.
    Vec2 tileSizeInPixels() const { return cell * cellsPerTile; }
    /// The size of the room, in whole tiles.
    Vec2 roomSizeInTiles() const { return {std::ceil(cells.x / cellsPerTile), std::ceil(cells.y / cellsPerTile)}; }
};

/// Refuses a level whose size is past the limits.
LevelTransform computeLevelTransform(const ImportedLevel& level, std::span<const LayerTerrainParts> terrainParts,
                                     double cellsPerTile);

} // namespace ledgehound::levels
