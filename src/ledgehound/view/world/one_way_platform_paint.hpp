#pragma once

#include <ledgehound/view/world/biome_style.hpp>
#include <ledgehound/view/world/terrain_geometry.hpp>

namespace ledgehound {

/// The part that is stood on.
void paintOneWayPlatform(Canvas& canvas, const TerrainGeometry::OneWayPlatform& platform, const BiomeStyle& look);
/// Its brackets, and its posts or chains. They are dim, as nothing collides with them.
void paintPlatformSupports(Canvas& canvas, const TerrainGeometry::OneWayPlatform& platform, const BiomeStyle& look);

} // namespace ledgehound
