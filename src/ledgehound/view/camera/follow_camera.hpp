#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/camera/camera.hpp>

#include <optional>

namespace ledgehound {

/// What the camera follows.
struct CameraTarget {
    Vec2 centre;
    Vec2 velocity;
    Facing facing = Facing::Right;
    /// The middle of a boss to keep in view as well.
    std::optional<Vec2> bossCentre;
};

/// The player or the possessed enemy, interpolated by `blend` through the last tick.
CameraTarget computeCameraTarget(const Simulation& simulation, double blend);

/// Follows the player smoothly with some look-ahead. It never shows beyond the room's sides or bottom.
class FollowCamera {
public:
    /// `seconds` have passed since the last call. The scale is a whole number, and the room's origin falls on a whole
    /// pixel, so that scenery does not shimmer.
    Camera update(const CameraTarget& subject, const GameFeelDef& feel, Vec2 roomSize, const Box& viewport,
                  double seconds);
    /// For a target at rest, with the default feel.
    Camera update(Vec2 target, Facing facing, Vec2 roomSize, const Box& viewport, double seconds);
    /// The next update jumps straight to the target.
    void snapToTargetOnNextUpdate() { centre_.reset(); }

private:
    std::optional<Vec2> centre_;
    double lookAheadOffsetX_ = 0;
    double lookDownOffsetY_ = 0;
    double lastTargetX_ = 0;
};

} // namespace ledgehound
