#pragma once

#include <ledgehound/io/levels/detection.hpp>

namespace ledgehound::levels {

/// Maps a level's pixels, whose y grows downward, to its cells and to the room's tiles, whose y grows upward.
struct Projection {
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
    Box toTiles(const Box& pixels) const { return Box::spanning(toTiles(pixels.min), toTiles(pixels.max)); }
    /// In pixels.
    Vec2 tile() const { return cell * cellsPerTile; }
    /// The size of the room, in whole tiles.
    Vec2 tiles() const { return {std::ceil(cells.x / cellsPerTile), std::ceil(cells.y / cellsPerTile)}; }
};

/// Refuses a level whose size is past the limits.
Projection projectionOf(const Level& level, std::span<const LayerMeanings> meanings, double cellsPerTile);

} // namespace ledgehound::levels
