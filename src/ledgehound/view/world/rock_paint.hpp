#pragma once

#include <ledgehound/core/random.hpp>
#include <ledgehound/view/world/biome_style.hpp>
#include <ledgehound/view/world/terrain_geometry.hpp>

namespace ledgehound {

/// The same place always gets the same numbers.
Random randomForPosition(Vec2 at);

/// Paints the inside of the ground over the whole canvas. It is lighter near a surface.
void paintRockTexture(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look);

} // namespace ledgehound
