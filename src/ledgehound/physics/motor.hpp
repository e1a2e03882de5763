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

    bool operator==(const MotorParams&) const = default;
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
};

/// Moves a body by one tick. The player, the enemies and link validation all use this function.
void move(Body& body, const MoveIntent& intent, const MotorParams& motorParams, CollisionQuery& collision);

/// Grounds a body that was just placed, if there is ground directly under its feet.
void snapToGround(Body& body, const MotorParams& motorParams, CollisionQuery& collision);

/// The upward speed whose jump reaches `height` on a tick.
double jumpSpeedForHeight(double height, double gravity);

/// One tick of free fall: updates `speed`, and returns the change in height.
inline double integrateFall(double& speed, const MotorParams& motorParams) {
    const double before = speed;
    speed = std::max(speed - motorParams.gravity * secondsPerTick, -motorParams.maxFallSpeed);
    return (before + speed) / 2 * secondsPerTick;
}

/// The speed to ask for so as to come to rest exactly `offset` away, as soon as possible.
double speedToStopAtOffset(double offset, double topSpeed, double acceleration);

} // namespace ledgehound
