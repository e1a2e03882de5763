#pragma once

#include <ledgehound/ai/ai_context.hpp>

/// Where leaps, teleports and summons end: never in a pit, in spikes or beyond a wall.
namespace ledgehound {

/// The safe place nearest to `point` for a body of this kind, with no wall between it and `origin`.
std::optional<Vec2> findSafePositionNear(const Archetype& kind, Vec2 point, Vec2 origin, const Terrain& terrain,
                                         std::span<const Box> occupied = {});

/// Whether a teleport to `feet` stays on this side of every closed door, and of walls that there is no way round.
bool canTeleportTo(const AiContext& ai, Vec2 feet);

/// Sets the `spot` of a cast that needs one, from its aim. With `exact`, the leash and the player do not count.
void chooseCastDestination(const AiContext& ai, AbilityCast& cast, bool exact);

struct LeapTrajectory {
    Vec2 launch;
    Tick ticks = 0;
    Vec2 landing;

    MoveIntent intentAt(Tick tick) const {
        return {.velocity = {launch.x, 0}, .jumpSpeed = tick == 0 ? launch.y : 0, .instant = true};
    }
};

/// The leap to a cast's spot, or toward it, that the motor has just shown to land safely.
std::optional<LeapTrajectory> planLeap(const AiContext& ai, const AbilityCast& cast);

} // namespace ledgehound
