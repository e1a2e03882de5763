#pragma once

#include <ledgehound/combat/ability_runner.hpp>
#include <ledgehound/physics/motor.hpp>

/// How move tracks and a [motion] carry an actor. The caller knows the floor, and plans leaps.
namespace ledgehound {

struct LeapTrajectory {
    Vec2 launchVelocity;
    Tick ticks = 0;
    Vec2 landing;

    MoveIntent intentAt(Tick tick) const {
        return {
            .velocity = {launchVelocity.x, 0}, .jumpSpeed = tick == 0 ? launchVelocity.y : 0, .skipAcceleration = true};
    }
};

/// The leap that rises `height` above the higher of its two ends, if nothing is in its way.
LeapTrajectory computeLeap(Vec2 from, Vec2 to, double height, const MotorParams& motorParams);

/// The values of a move track, for one cast.
struct MoveNumbers {
    double distance = 0;
    double speed = 0;
    double acceleration = 0;
    double leapHeight = 0;
};

MoveNumbers drawMoveNumbers(const MoveTrack& track, NumberSource draw);

/// The owner of an ability that moves it.
struct AbilityMover {
    AbilityRunner runner;
    CollisionQuery& collision;
    bool flies = false;
    /// It stands, clings or flies, and so can step.
    bool isSupported = false;
    double speedMultiplier = 1;
    Vec2 home;
    /// The xs that it can reach without leaving its floor, if it must keep to that.
    std::optional<Range> walkableXRange;
};

/// Of the charge that is running, in this tick.
double findChargeSpeed(const CombatContext& context);

/// Calls `plan` for a leap that is due. With no trajectory, the leap lands at once.
void startDueLeap(const AbilityRunner& runner,
                  FunctionRef<std::optional<LeapTrajectory>(std::size_t track, const MoveNumbers&)> plan);

/// What its charge, leap or steps ask of the motor. Nothing if they leave it free to stand or to walk.
std::optional<MoveIntent> makeAbilityIntent(const AbilityMover& mover);

/// Moves it by one tick of the flight that is running, without the motor.
void flyByAbility(const AbilityMover& mover);

/// Moves it by one tick of its own [motion], without the motor.
void moveByBodyMotion(const AbilityMover& mover, const BodyMotionDef& def);

/// Call after the motor has moved it, with its body before that: tells its ability and reactions of a wall or a
/// landing.
void reportContacts(const AbilityRunner& runner, const Body& before);

} // namespace ledgehound
