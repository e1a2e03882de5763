#pragma once

#include <ledgehound/core/enum_names.hpp>

/// Shared by navigation and events, so that neither depends on the other.
namespace ledgehound {

enum class LinkKind : std::uint8_t { Jump, Fall, Drop, Ladder, Ride, Teleport, AirJump, WallJump, WallClimb, Dash };
constexpr auto enumValueNames(LinkKind) {
    return names("jump", "fall", "drop", "ladder", "ride", "teleport", "air_jump", "wall_jump", "wall_climb", "dash");
}

constexpr bool isMidAirMove(LinkKind kind) { return kind >= LinkKind::AirJump; }

enum class LinkPhase : std::uint8_t { Start, Done, Missed };
constexpr auto enumValueNames(LinkPhase) { return names("start", "done", "missed"); }

} // namespace ledgehound
