#pragma once

#include <ledgehound/view/world/biome_style.hpp>
#include <ledgehound/view/world/terrain_geometry.hpp>

namespace ledgehound {

/// How far texture and ornaments reach from their edge, in tiles. A plan must cover this much round its canvas.
inline constexpr double terrainPaintMargin = 2;

/// The same place always looks the same, whichever canvas it falls on.
void paintTerrain(Canvas& canvas, const TerrainGeometry& geometry, const Terrain& terrain, const BiomeStyle& look);
/// Translucent and plain, and only within a room of this size.
void paintTerrainOverlay(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look, Vec2 room);
/// As it looks from afar, with lines that are at least `pixel` wide.
void paintTerrainLowDetail(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look, double pixel);

} // namespace ledgehound
