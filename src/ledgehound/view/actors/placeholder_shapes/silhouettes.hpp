#pragma once

#include <ledgehound/view/actors/pose.hpp>
#include <ledgehound/view/gfx/canvas.hpp>

namespace ledgehound {

/// How to paint one kind of figure: facing right, with its feet at the origin, for a body of `size`.
struct Drawing {
    Vec2 size;
    void (*paint)(Canvas& canvas, Pose pose, Color color) = nullptr;
};

/// With no shape, the player's.
Drawing drawingOf(std::optional<PlaceholderShape> shape);

void paintWarden(Canvas& canvas, Pose pose, Color color);

/// From 1, drawn fully back at the end of a wind-up, to -1, thrown fully forward in the strike.
double coilOf(Pose pose);

} // namespace ledgehound
