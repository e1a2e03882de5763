#pragma once

#include <ledgehound/io/levels/projection.hpp>

namespace ledgehound::levels {

/// Tiles for what lies on the room's grid, and shapes for the rest. Warns of tiles that lie outside the level.
TerrainDef buildTerrain(const Level& level, std::span<const LayerMeanings> meanings, const Projection& projection,
                        Diagnostics& diagnostics);

} // namespace ledgehound::levels
