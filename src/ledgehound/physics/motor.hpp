#pragma once

#include <ledgehound/physics/body.hpp>
#include <ledgehound/physics/collision_query.hpp>

namespace ledgehound {

/// The movement parameters of a body.
struct MotorParams {
    double acceleration = 0;
    double gravity = 0;
    double maxFallSpeed = 0;
    /// The steepest ground that it stands on, as rise over run.
    double maxSlopeGradient = 0;
    double cornerNudge = 0;
    /// The highest step that it walks up and down.
    double stepHeight = 0;
    /// Multipliers of `acceleration` in the air, and of `gravity` on the way down.
    double airControl = 1;
    double fallGravityScale = 1;
    /// With 0, it does not slide or climb.
    double wallSlideSpeed = 0;
    double wallClimbSpeed = 0;
    /// A tick of free fall moves at this mix of the speeds before it (0) and after it (1). Half is exact, and the ends
    /// are the two kinds of Euler step.
    double fallSpeedMix = 0.5;

    bool operator==(const MotorParams&) const = default;
    double accelerationOf(const Body& body) const {
        return body.groundContact == GroundContact::Air ? acceleration * airControl : acceleration;
    }
    bool canStandOn(Vec2 normal) const {
        return normal.y > 0 && std::abs(normal.x) <= maxSlopeGradient * normal.y + contactEpsilon;
    }
};

/// The movement that the player's input or the AI requests for one tick.
struct MoveIntent {
    /// The velocity that it wants. Its y counts only on a ladder and in flight.
    Vec2 velocity;
    /// The upward speed of a jump that starts now. The caller decides whether a jump is allowed.
    double jumpSpeed = 0;
    /// Go down through the one-way platform underfoot.
    bool dropThrough = false;
    /// Catch a ladder, or keep hold of it.
    bool holdLadder = false;
    /// Ignore gravity, and pass through one-way platforms.
    bool fly = false;
    /// Take the wanted velocity at once, as a dash or a knockback does.
    bool skipAcceleration = false;
    /// Go up the wall that it presses against.
    bool climbWall = false;
};

/// Moves a body by one tick. The player, the enemies and link validation all use this function.
void move(Body& body, const MoveIntent& intent, const MotorParams& motorParams, CollisionQuery& collision);

/// Grounds a body that was just placed, if there is ground directly under its feet.
void snapToGround(Body& body, const MotorParams& motorParams, CollisionQuery& collision);

/// Whether a face with this normal, at this x, can be slid on, climbed and jumped off. The room's invisible sides
/// cannot.
bool isGrippableWall(Vec2 normal, double x, const Terrain& terrain);

/// Whether there is such a wall within `reach` of the body: to its right if that is above 0, and else to its left.
bool hasWallBeside(const Body& body, double reach, CollisionQuery& collision);

/// The upward speed whose jump reaches `height` on a tick.
double jumpSpeedForHeight(double height, double gravity);

/// One tick of free fall: updates `speed`, and returns the change in height.
inline double integrateFall(double& speed, const MotorParams& motorParams) {
    const double before = speed;
    const double gravity = speed > 0 ? motorParams.gravity : motorParams.gravity * motorParams.fallGravityScale;
    speed = std::max(speed - gravity * secondsPerTick, -motorParams.maxFallSpeed);
    return (before * (1 - motorParams.fallSpeedMix) + speed * motorParams.fallSpeedMix) * secondsPerTick;
}

/// The speed to ask for so as to come to rest exactly `offset` away, as soon as possible.
double speedToStopAtOffset(double offset, double topSpeed, double acceleration);

} // namespace ledgehound
