#include <ledgehound/sim/actors/character_input.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// Far enough down to meet the ground that the feet rest on.
constexpr double feetProbeDepth = 0.05;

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
    if (pressed.has(Button::Jump)) timers.jumpPressedTick = now;
    if (pressed.has(Button::Attack)) timers.attackPressedTick = now;
    if (body.groundContact != GroundContact::Air) timers.lastGroundedTick = now;
}

bool hasBufferedAttack(const World& world, const InputTimers& timers) {
    return isWithinInputWindow(timers.attackPressedTick, world.data().player.combat.comboWindow, world.now());
}

JumpRequest takeJumpRequest(World& world, InputTimers& timers, const Body& body, bool down) {
    const PlayerDef& def = world.data().player;
    if (!isWithinInputWindow(timers.jumpPressedTick, def.move.jumpBuffer, world.now()) ||
        !isWithinInputWindow(timers.lastGroundedTick, def.move.coyoteTime, world.now()))
        return JumpRequest::None;
    timers.jumpPressedTick = timers.lastGroundedTick = distantPastTick;
    return down && canDropThrough(body, world.mainWorker.collision) ? JumpRequest::DropThrough : JumpRequest::Jump;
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
