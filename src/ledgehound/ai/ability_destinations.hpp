#pragma once

#include <ledgehound/ai/ai_context.hpp>

/// Where leaps, teleports and summons end: never in a pit, in spikes or beyond a wall.
namespace ledgehound {

/// The safe place nearest to `point` for a body of this kind, with no wall between it and `origin`.
std::optional<Vec2> findSafePositionNear(const Archetype& kind, Vec2 point, Vec2 origin, const Terrain& terrain,
                                         std::span<const Box> occupiedBoxes = {});

/// Whether no closed door lies between the enemy and `feet`, and any wall between them has a way round. Teleports and
/// summons both require this.
bool isConnectedWithoutClosedDoors(const AiContext& ai, Vec2 feet);

/// Sets the `destination` of a cast that needs one, from its aim. With `exact`, the leash and the player are ignored.
void chooseCastDestination(const AiContext& ai, AbilityCast& cast, bool exact);

struct LeapTrajectory {
    Vec2 launchVelocity;
    Tick ticks = 0;
    Vec2 landing;

    MoveIntent intentAt(Tick tick) const {
        return {
            .velocity = {launchVelocity.x, 0}, .jumpSpeed = tick == 0 ? launchVelocity.y : 0, .skipAcceleration = true};
    }
};

/// A leap to or toward the cast's destination, which a simulation with the motor has shown to land safely.
std::optional<LeapTrajectory> planLeap(const AiContext& ai, const AbilityCast& cast);

} // namespace ledgehound
