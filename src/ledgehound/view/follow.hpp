#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/camera.hpp>

#include <optional>

namespace ledgehound {

/// Whom the camera follows.
struct CameraSubject {
    Vec2 centre;
    Vec2 velocity;
    Facing facing = Facing::Right;
    /// The middle of a boss to keep in view as well.
    std::optional<Vec2> rival;
};

/// The player, or the enemy that is being driven, `blend` of the way through the last tick.
CameraSubject subjectOf(const Simulation& simulation, double blend);

/// Glides a camera after the player, a little ahead, and never past the sides or the bottom of the room.
class Follow {
public:
    /// `seconds` have passed since the last call. The scale is a whole number, and the room's origin falls on a whole
    /// pixel, so that scenery does not shimmer.
    Camera update(const CameraSubject& subject, const FeelDef& feel, Vec2 roomSize, const Box& viewport,
                  double seconds);
    /// For a target at rest, with the default feel.
    Camera update(Vec2 target, Facing facing, Vec2 roomSize, const Box& viewport, double seconds);
    /// The next update jumps straight to the target.
    void cut() { centre_.reset(); }

private:
    std::optional<Vec2> centre_;
    double lead_ = 0;
    double dip_ = 0;
    double lastX_ = 0;
};

} // namespace ledgehound
