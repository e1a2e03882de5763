#pragma once

#include <ledgehound/core/random.hpp>
#include <ledgehound/defs/room/terrain.hpp>

namespace ledgehound {

/// A seeded room of uneven ground, gaps, spikes, ledges, pillars, one-way platforms and ladders.
inline TerrainDef randomTerrain(Random& random, int width, int height, bool ladders = true) {
    TerrainDef terrain = TerrainDef::blank(width, height);
    const auto paint = [&](int left, int bottom, int across, int up, Tile tile) {
        for (int x = left; x < left + across; ++x)
            for (int y = bottom; y < std::min(bottom + up, height - 2); ++y)
                if (terrain.has(x, y)) terrain.set(x, y, tile);
    };
    for (int x = 0, level = 3; x < width; level = std::clamp(level + random.intBetween(-2, 2), 2, 6)) {
        const int span = random.intBetween(1, 8);
        const int gap = random.chance(0.45) ? random.intBetween(1, 4) : 0;
        paint(x, 0, span, level, Tile::Solid);
        if (random.chance(0.6)) {
            paint(x + span, 0, gap, 1, Tile::Solid);
            paint(x + span, 1, gap, 1, Tile::Spikes);
        }
        x += span + gap;
    }
    for (int count = width * height / 55; count > 0; --count) {
        const int x = random.intBetween(0, width - 1);
        const int y = random.intBetween(5, height - 4);
        const int form = random.intBetween(0, 2);
        paint(x, y, random.intBetween(1, form == 2 ? 3 : 7), form == 2 ? 3 : 1, form == 1 ? Tile::OneWay : Tile::Solid);
    }
    for (int count = ladders ? width * height / 400 : 0; count > 0; --count) {
        const int x = random.intBetween(0, width - 1);
        const int top = random.intBetween(6, height - 4);
        for (int y = top; y > std::max(0, top - 12) && terrain.at(x, y) != Tile::Solid; --y)
            terrain.set(x, y, Tile::Ladder);
    }
    return terrain;
}

/// The same with tall walls, which stand on the ground, float or hang, and some of which form shafts.
inline TerrainDef randomTerrainWithWalls(Random& random, int width, int height) {
    TerrainDef terrain = randomTerrain(random, width, height, false);
    for (int count = width * height / 130; count > 0; --count) {
        const int x = random.intBetween(1, width - 2);
        const int bottom = random.chance(0.4) ? 0 : random.intBetween(6, height - 6);
        const int top = std::min(bottom + random.intBetween(5, 14), height - 2);
        for (const int column : {x, random.chance(0.5) ? x + random.intBetween(3, 6) : x + 1})
            for (int y = bottom; y < top && terrain.has(column, y); ++y) terrain.set(column, y, Tile::Solid);
    }
    return terrain;
}

} // namespace ledgehound
