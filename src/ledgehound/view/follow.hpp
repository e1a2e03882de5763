#pragma once

#include <ledgehound/defs/ids.hpp>
#include <ledgehound/view/camera.hpp>

#include <optional>

namespace ledgehound {

/// Glides a camera after the player, a little ahead, and never past the sides or the bottom of the room.
class Follow {
public:
    /// `seconds` have passed since the last call. The scale is a whole number, and the room's origin falls on a whole
    /// pixel, so that scenery does not shimmer.
    Camera update(Vec2 target, Facing facing, Vec2 roomSize, const Box& viewport, double seconds);
    /// The next update jumps straight to the target.
    void cut() { centre_.reset(); }

private:
    std::optional<Vec2> centre_;
    double lead_ = 0;
};

} // namespace ledgehound
