#pragma once

#include <ledgehound/physics/body.hpp>
#include <ledgehound/physics/surroundings.hpp>

namespace ledgehound {

/// How a body answers to its intents.
struct Gait {
    double acceleration = 0;
    double gravity = 0;
    double maxFallSpeed = 0;
    /// The steepest ground that it stands on, as rise over run.
    double maxGrade = 0;
    double cornerNudge = 0;
    /// The highest lip that it walks up and down.
    double stepHeight = 0;

    bool operator==(const Gait&) const = default;
    bool standsOn(Vec2 normal) const { return normal.y > 0 && std::abs(normal.x) <= maxGrade * normal.y + touching; }
};

/// What a keyboard or a brain asks of a body for one tick.
struct Intent {
    /// The velocity that it wants. Its y counts only on a ladder and in flight.
    Vec2 velocity;
    /// The upward speed of a jump that starts now. The caller decides whether a jump is allowed.
    double launch = 0;
    /// Go down through the one-way platform underfoot.
    bool drop = false;
    /// Catch a ladder, or keep hold of it.
    bool hold = false;
    /// Feel no gravity, and pass through one-way platforms.
    bool fly = false;
    /// Take the wanted velocity at once, as a dash or a knockback does.
    bool instant = false;
};

/// Moves a body by one tick. The player, the enemies and the proof of every link all go through here.
void move(Body& body, const Intent& intent, const Gait& gait, Surroundings& around);

/// Stands a body that was just put somewhere on the ground, if ground is right under its feet.
void settle(Body& body, const Gait& gait, Surroundings& around);

/// The upward speed whose jump reaches `height` on a tick.
double launchSpeed(double height, double gravity);

/// One tick of free fall: updates `speed`, and returns the change in height.
inline double fallOneTick(double& speed, const Gait& gait) {
    const double before = speed;
    speed = std::max(speed - gait.gravity * tickSeconds, -gait.maxFallSpeed);
    return (before + speed) / 2 * tickSeconds;
}

/// The speed to ask for so as to come to rest exactly `offset` away, as soon as possible.
double arrivalSpeed(double offset, double topSpeed, double acceleration);

} // namespace ledgehound
