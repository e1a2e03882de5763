#pragma once

#include <ledgehound/physics/terrain.hpp>

namespace ledgehound {

/// Where one kind of picture of an imported level can be seen, in tiles.
struct ScenerySpriteCoverage {
    std::vector<Box> areas;
    /// Whether the image's tile or object was imported as terrain.
    bool depictsTerrain = false;
};

/// The tiles and shapes of `def` that no image shows. `terrain` must be built from `def`.
/// An image counts as showing terrain if it overlaps terrain far more often than by chance, unlike a sky.
TerrainDef findTerrainWithoutArt(const TerrainDef& def, const Terrain& terrain,
                                 std::span<const ScenerySpriteCoverage> pictures);

} // namespace ledgehound
