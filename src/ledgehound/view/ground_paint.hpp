#pragma once

#include <ledgehound/view/biome_look.hpp>
#include <ledgehound/view/ground_plan.hpp>

namespace ledgehound {

/// How far texture and ornaments reach from their edge, in tiles. A plan must cover this much round its canvas.
inline constexpr double groundReach = 2;

/// The same place always looks the same, whichever canvas it falls on.
void paintGround(Canvas& canvas, const GroundPlan& plan, const Terrain& terrain, const BiomeLook& look);
/// Translucent and plain, and only within a room of this size.
void overlayGround(Canvas& canvas, const GroundPlan& plan, const BiomeLook& look, Vec2 room);
/// As it looks from afar, with lines that are at least `pixel` wide.
void sketchGround(Canvas& canvas, const GroundPlan& plan, const BiomeLook& look, double pixel);

} // namespace ledgehound
