#pragma once

#include <ledgehound/combat/ability_cast.hpp>
#include <ledgehound/physics/motor.hpp>

#include <optional>

/// How a running ability moves its owner. The caller asks navigation for the floor, and for a leap's trajectory.
namespace ledgehound {

/// The owner of an ability that moves it.
struct AbilityMotionContext {
    const Body& body;
    Facing facing = Facing::Right;
    bool flies = false;
    double speedMultiplier = 1;
    /// The xs that it can reach without leaving its floor. Empty in the air.
    std::optional<Range> walkableXRange;
};

/// Empty once the charge has gone its distance, or has met a ledge, a wall or a body.
std::optional<MoveIntent> makeChargeIntent(const AbilityCast& cast, const AbilityMotionContext& mover);

/// Whether it creeps or lunges, or its owner at `x` must slide out of another body.
bool needsLungeMovement(const AbilityCast& cast, double x);

/// A lunge and a creep stop at other bodies instead of pushing them. An owner that is inside another slides out.
MoveIntent makeLungeIntent(const AbilityCast& cast, const AbilityMotionContext& mover);

/// Extends the active phase by the ticks of the flight.
void beginLeapFlight(AbilityCast& cast, Vec2 launchVelocity, Vec2 landing, Tick ticks);

} // namespace ledgehound
