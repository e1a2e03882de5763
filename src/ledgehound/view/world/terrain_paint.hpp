#pragma once

#include <ledgehound/view/world/biome_style.hpp>
#include <ledgehound/view/world/terrain_geometry.hpp>

namespace ledgehound {

/// How far texture and decorations extend from their edge, in tiles. TerrainGeometry must cover this margin.
inline constexpr double terrainPaintMargin = 2;

/// The same place always looks the same, whichever canvas it falls on.
void paintTerrain(Canvas& canvas, const TerrainGeometry& geometry, const Terrain& terrain, const BiomeStyle& look);
/// Translucent and plain, and only within a room of this size.
void paintTerrainOverlay(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look, Vec2 room);
/// For a zoomed-out view. Lines are at least `pixel` wide.
void paintTerrainLowDetail(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look, double pixel);

} // namespace ledgehound
