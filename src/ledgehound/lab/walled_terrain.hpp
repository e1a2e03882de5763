#pragma once

#include <ledgehound/defs/room/terrain.hpp>

namespace ledgehound {

/// Empty, inside a solid rim that is one tile thick.
inline TerrainDef makeWalledTerrain(int width, int height) {
    TerrainDef terrain = TerrainDef::blank(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            if (x == 0 || y == 0 || x == width - 1 || y == height - 1) terrain.set(x, y, Tile::Solid);
    return terrain;
}

} // namespace ledgehound
