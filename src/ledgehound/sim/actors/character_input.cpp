#include <ledgehound/sim/actors/character_input.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// Far enough down to meet the ground that the feet rest on.
constexpr double feetProbeDepth = 0.05;
/// A wall this near can be jumped off.
constexpr double wallJumpReach = 0.1;

bool isWithinInputWindow(Tick tick, double seconds, Tick now) {
    return tick != distantPastTick && now - tick <= secondsToTicks(seconds);
}

/// Whether it is on a ladder or a one-way platform.
bool canDropThrough(const Body& body, CollisionQuery& collision) {
    return body.climbing() ||
           (body.grounded() && !collision.sweep(body.box(), {0, -feetProbeDepth}, OneWayMode::PassThrough));
}

/// In the air only up catches a ladder, since down aims a strike.
bool grabsLadder(const Body& body, const Box& ladder, const ClimbInput& input) {
    if (input.direction == 0 || !input.canGrabLadder) return false;
    return input.direction > 0 ? body.position.y < ladder.max.y - feetProbeDepth
                               : body.position.y > ladder.min.y + feetProbeDepth && body.grounded();
}

} // namespace

double inputAxis(Buttons held, Button negative, Button positive) {
    return (held.has(positive) ? 1.0 : 0.0) - (held.has(negative) ? 1.0 : 0.0);
}

void updateInputTimers(InputTimers& timers, Buttons pressed, const Body& body, Tick now) {
    for (std::size_t index = 0; index < timers.unusedPressTicks.size(); ++index)
        if (pressed.has(static_cast<Button>(index))) timers.unusedPressTicks[index] = now;
    if (body.groundContact == GroundContact::Air) return;
    timers.lastGroundedTick = now;
    timers.airJumpsUsed = 0;
}

bool hasBufferedPress(const World& world, const InputTimers& timers, Button button) {
    const PlayerCombatDef& combat = world.data().player.combat;
    const double fallback = button == Button::Dash ? 0 : combat.comboWindow;
    return timers.isBuffered(button, combat.inputBuffer > 0 ? combat.inputBuffer : fallback, world.now());
}

JumpRequest takeJumpRequest(World& world, InputTimers& timers, const Body& body, bool down) {
    const PlayerDef& def = world.data().player;
    if (!timers.isBuffered(Button::Jump, def.move.jumpBuffer, world.now()) ||
        !isWithinInputWindow(timers.lastGroundedTick, def.move.coyoteTime, world.now()))
        return JumpRequest::None;
    timers.unusedPress(Button::Jump).reset();
    timers.lastGroundedTick = distantPastTick;
    return down && canDropThrough(body, world.mainWorker.collision) ? JumpRequest::DropThrough : JumpRequest::Jump;
}

std::optional<MoveEventKind> tryMidAirJump(World& world, InputTimers& timers, const Body& body,
                                           const AgentParams& profile, MoveIntent& intent) {
    if (body.groundContact != GroundContact::Air) return std::nullopt;
    for (const Facing side : {Facing::Left, Facing::Right})
        if (profile.canWallJump() && hasWallBeside(body, sign(side) * wallJumpReach, world.mainWorker.collision)) {
            timers.lastWallTick = world.now();
            timers.wallSide = side;
        }
    const PlayerMoveDef& move = world.data().player.move;
    const bool isAtWall =
        profile.canWallJump() && isWithinInputWindow(timers.lastWallTick, move.coyoteTime, world.now());
    if (!timers.isBuffered(Button::Jump, move.jumpBuffer, world.now()) ||
        (!isAtWall && timers.airJumpsUsed >= profile.airJumps))
        return std::nullopt;

    timers.unusedPress(Button::Jump).reset();
    intent.jumpSpeed =
        jumpSpeedForHeight(isAtWall ? profile.wallJump.y : profile.airJumpHeight, profile.motorParams.gravity);
    if (!isAtWall) {
        ++timers.airJumpsUsed;
        return MoveEventKind::AirJump;
    }
    timers.lastWallTick = distantPastTick;
    intent.velocity.x = -sign(timers.wallSide) * profile.wallJump.x;
    intent.skipAcceleration = true;
    return MoveEventKind::WallJump;
}

void applyLadderInput(MoveIntent& intent, const Body& body, const Terrain& terrain, const ClimbInput& input) {
    const Box* ladder = terrain.ladderAt(body.position, body.size);
    intent.holdLadder = ladder != nullptr && (body.climbing() || grabsLadder(body, *ladder, input));
    if (!intent.holdLadder) return;
    intent.velocity.y = input.direction * input.speed;
    // Centre the body on the ladder, so that it does not catch on the edge of a hatch.
    const double offsetToLadder = ladder->xs().inset(body.size.x / 2).clamp(body.position.x) - body.position.x;
    if (intent.velocity.x == 0)
        intent.velocity.x = std::clamp(offsetToLadder / secondsPerTick, -input.speed, input.speed);
}

} // namespace ledgehound
