#pragma once

#include <ledgehound/core/vec2.hpp>

namespace ledgehound {

/// What the player or a ground enemy can do between take-off and landing. The defaults give none of it.
struct AirMovesDef {
    int airJumps = 0;
    /// 0 means the height of its first jump.
    double airJumpHeight = 0;
    double wallSlideSpeed = 0;
    /// The speed away from the wall, and the height.
    Vec2 wallJump;
    double wallClimbSpeed = 0;

    bool operator==(const AirMovesDef&) const = default;
};

} // namespace ledgehound
