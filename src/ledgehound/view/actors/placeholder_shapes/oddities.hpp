#pragma once

#include <ledgehound/view/actors/placeholder_shapes/silhouettes.hpp>

/// More figures for `drawingOf`, which gives the size that each is painted for.
namespace ledgehound {

void paintImp(Canvas& canvas, Pose pose, Color color);
void paintBulwark(Canvas& canvas, Pose pose, Color color);
void paintToad(Canvas& canvas, Pose pose, Color color);
void paintWraith(Canvas& canvas, Pose pose, Color color);

} // namespace ledgehound
