#pragma once

#include <ledgehound/view/gfx/canvas.hpp>
#include <ledgehound/view/world/biome_style.hpp>

/// Paints the terrain that is not rock, such as platforms, ladders and spikes.
namespace ledgehound {

/// A moving platform that reaches `half` to each side of the origin.
void paintMovingPlatform(Canvas& canvas, double half);
void paintLadder(Canvas& canvas, const Box& ladder, const BiomeStyle& look);
void paintSpikes(Canvas& canvas, Vec2 cell);
/// A hazard of any shape, with teeth along its outline.
void paintHazard(Canvas& canvas, const Canvas::Points& outline);

} // namespace ledgehound
