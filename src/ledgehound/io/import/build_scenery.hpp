#pragma once

#include <ledgehound/io/import/level_transform.hpp>

#include <set>

namespace ledgehound::levels {

/// The level's pictures, without those of the objects that became `actors`. Null if there is nothing to draw.
/// Warns of missing images, and of effects that are not drawn.
std::shared_ptr<const Scenery> buildScenery(const ImportedLevel& level,
                                            std::span<const LayerTilePartMaterials> terrainParts,
                                            const LevelTransform& levelTransform,
                                            const std::set<const ImportedTileType*>& actors, Diagnostics& diagnostics);

} // namespace ledgehound::levels
