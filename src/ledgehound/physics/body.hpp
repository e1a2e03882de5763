#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/defs/ids.hpp>

namespace ledgehound {

enum class GroundContact : std::uint8_t { Air, Ground, Ladder };

enum class WallGrip : std::uint8_t { None, Sliding, Climbing };

/// An upright box that the motor moves. On a slope it rests on a corner.
struct Body {
    /// The middle of its feet.
    Vec2 position;
    Vec2 velocity;
    Vec2 size;
    GroundContact groundContact = GroundContact::Air;
    /// Valid while it stands on a moving platform.
    PlatformId platform;
    /// A wall stopped it sideways in the last tick.
    bool blockedByWall = false;
    bool inHazard = false;
    WallGrip wallGrip = WallGrip::None;

    Box box() const { return Box::fromFeet(position, size); }
    Vec2 centre() const { return {position.x, position.y + size.y / 2}; }
    bool grounded() const { return groundContact == GroundContact::Ground; }
    bool climbing() const { return groundContact == GroundContact::Ladder; }
};

} // namespace ledgehound
