#pragma once

#include <ledgehound/io/import/level_transform.hpp>

namespace ledgehound::levels {

/// Tiles for what lies on the room's grid, and shapes for the rest. Warns of tiles that lie outside the level.
TerrainDef buildTerrain(const ImportedLevel& level, std::span<const LayerTilePartMaterials> terrainParts,
                        const LevelTransform& levelTransform, Diagnostics& diagnostics);

} // namespace ledgehound::levels
