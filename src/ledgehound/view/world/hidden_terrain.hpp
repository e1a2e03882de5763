#pragma once

#include <ledgehound/physics/terrain.hpp>

namespace ledgehound {

/// Where one kind of picture of an imported level can be seen, in tiles.
struct SpriteCoverage {
    std::vector<Box> areas;
    /// The tile or object that it is the picture of became terrain.
    bool belongsToTerrain = false;
};

/// The tiles and shapes of `def` that no picture shows. `terrain` is what was built from `def`.
/// A kind of picture shows terrain if it lies on it far more often than chance would have it, which a sky does not.
TerrainDef findHiddenTerrain(const TerrainDef& def, const Terrain& terrain, std::span<const SpriteCoverage> pictures);

} // namespace ledgehound
