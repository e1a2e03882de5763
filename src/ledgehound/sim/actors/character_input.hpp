#pragma once

#include <ledgehound/sim/world.hpp>

/// Input handling that the player and a possessed enemy share.
namespace ledgehound {

/// -1, 0 or 1.
double inputAxis(Buttons held, Button negative, Button positive);

/// Call once a tick, with the buttons that went down in it.
void updateInputTimers(InputTimers& timers, Buttons pressed, const Body& body, Tick now);

/// Whether this button was pressed within the player's input buffer, and that press has not been used.
bool hasBufferedPress(const World& world, const InputTimers& timers, Button button);

enum class JumpRequest : std::uint8_t { None, Jump, DropThrough };

/// Uses up a press of Jump, if the player's jump buffer and coyote time allow it. With `down`, a body on a ladder or a
/// one-way platform drops instead.
JumpRequest takeJumpRequest(World& world, InputTimers& timers, const Body& body, bool down);

/// Call once a tick, if no jump from the ground was made. Uses up a press of Jump for a wall jump or else an air jump,
/// if the body has one, and adds it to `intent`.
std::optional<MoveEventKind> tryMidAirJump(World& world, InputTimers& timers, const Body& body,
                                           const AgentParams& profile, MoveIntent& intent);

struct ClimbInput {
    /// 1 is up.
    double direction = 0;
    double speed = 0;
    /// If false, the body stays on a ladder that it is on, but grabs no new one.
    bool canGrabLadder = true;
};

/// Adds catching, holding and climbing a ladder to an intent, if one is there.
void applyLadderInput(MoveIntent& intent, const Body& body, const Terrain& terrain, const ClimbInput& input);

} // namespace ledgehound
