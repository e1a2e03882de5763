#pragma once

#include <ledgehound/view/actors/placeholder_shapes/silhouettes.hpp>

/// The parts that figures share.
namespace ledgehound {

/// How far a stride lifts the body.
double bounceOf(Pose pose);
/// Where a foot is, from where it rests. `beat` is its turn in the stride, and `side` is 1 in front and -1 behind.
Vec2 footOf(Pose pose, double beat, double side);
/// `bend` pushes the knee forward.
void leg(Canvas& canvas, Vec2 hip, Vec2 step, double bend, double width, Color color);
void eye(Canvas& canvas, Vec2 at, double radius, Pose pose);

} // namespace ledgehound
