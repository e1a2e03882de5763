#include <ledgehound/combat/ability_motion.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// How fast an attacker leaves a body that its move has ended in.
constexpr double overlapSlideSpeed = 8;

/// As much of a step of `dx` as keeps it on its floor.
double clampStepToFloor(const AbilityMotionContext& mover, double dx) {
    const double x = mover.body.position.x;
    return mover.walkableXRange ? mover.walkableXRange->expandedToInclude(x).clamp(x + dx) - x : dx;
}

} // namespace

std::optional<MoveIntent> makeChargeIntent(const AbilityCast& cast, const AbilityMotionContext& mover) {
    const AbilityParams& params = cast.params;
    const double left = params.distance - params.speed * secondsIn(cast.elapsed);
    const double side = sign(mover.facing);
    const double x = mover.body.position.x;
    const double next = cast.xRangeClearOfBodies.clamp(x + side * std::min(params.speed * secondsPerTick, left));
    const double stride = side * clampStepToFloor(mover, next - x);
    if (stride < contactEpsilon || (cast.elapsed > 0 && mover.body.blockedByWall)) return std::nullopt;
    const Vec2 heading = mover.flies ? cast.aimDirection : Vec2{side, 0};
    return MoveIntent{.velocity = heading * (stride / secondsPerTick), .skipAcceleration = true};
}

bool needsLungeMovement(const AbilityCast& cast, double x) {
    const AbilityMotion& motion = cast.params.motion;
    return motion.creepSpeed > 0 || motion.lungeDistance != 0 ||
           !cast.xRangeClearOfBodies.expanded(contactEpsilon).contains(x);
}

MoveIntent makeLungeIntent(const AbilityCast& cast, const AbilityMotionContext& mover) {
    const AbilityMotion& motion = cast.params.motion;
    double stride = motion.creepSpeed * mover.speedMultiplier * secondsPerTick;
    if (cast.active()) stride += motion.lungeDistance / (cast.duration - cast.leapAirTicks);
    const double x = mover.body.position.x;
    const double farthest = std::max(std::abs(stride), overlapSlideSpeed * secondsPerTick);
    const double dx =
        std::clamp(cast.xRangeClearOfBodies.clamp(x + stride * sign(mover.facing)) - x, -farthest, farthest);
    return {.velocity = {clampStepToFloor(mover, dx) / secondsPerTick, 0}, .skipAcceleration = true};
}

void beginLeapFlight(AbilityCast& cast, Vec2 launchVelocity, Vec2 landing, Tick ticks) {
    cast.leapVelocity = launchVelocity;
    cast.destination = landing;
    cast.leapAirTicks = ticks;
    cast.duration += ticks;
}

} // namespace ledgehound
