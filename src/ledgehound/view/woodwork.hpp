#pragma once

#include <ledgehound/view/biome_look.hpp>
#include <ledgehound/view/canvas.hpp>

/// The parts of the terrain that were built, and are not rock.
namespace ledgehound {

/// A one-way platform whose top runs from `left` to `right`.
void paintPlank(Canvas& canvas, Vec2 left, Vec2 right, const BiomeLook& look);
/// A moving platform that reaches `half` to each side of the origin.
void paintDeck(Canvas& canvas, double half);
void paintLadder(Canvas& canvas, const Box& ladder, const BiomeLook& look);
void paintSpikes(Canvas& canvas, Vec2 cell);
/// A hazard of any shape, with teeth along its outline.
void paintHazard(Canvas& canvas, const Canvas::Points& outline);

} // namespace ledgehound
