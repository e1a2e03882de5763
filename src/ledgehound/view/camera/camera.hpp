#pragma once

#include <ledgehound/core/box.hpp>

namespace ledgehound {

/// Maps tiles, whose y grows upward, to window pixels, whose y grows downward.
struct Camera {
    /// The point of the room that lies in the middle of the viewport.
    Vec2 centre;
    double pixelsPerTile = 48;
    /// The part of the window that shows the game, in window pixels.
    Box viewport;

    Vec2 toScreen(Vec2 point) const {
        return viewport.centre() + Vec2{point.x - centre.x, centre.y - point.y} * pixelsPerTile;
    }
    Vec2 toWorld(Vec2 pixel) const {
        const Vec2 offset = (pixel - viewport.centre()) / pixelsPerTile;
        return {centre.x + offset.x, centre.y - offset.y};
    }
    /// The part of the room that the viewport shows.
    Box visibleArea() const { return Box::fromCentre(centre, viewport.size() / pixelsPerTile); }
};

} // namespace ledgehound
