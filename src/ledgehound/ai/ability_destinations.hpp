#pragma once

#include <ledgehound/ai/ai_context.hpp>
#include <ledgehound/combat/ability_motion.hpp>

/// Where leaps, teleports and summons end: never in a pit, in spikes or beyond a wall.
namespace ledgehound {

/// The safe place nearest to `point` for a body of this kind, with no wall between it and `origin`.
std::optional<Vec2> findSafePositionNear(const Archetype& kind, Vec2 point, Vec2 origin, const Terrain& terrain,
                                         std::span<const Box> occupiedBoxes = {});

/// Whether no closed door lies between the enemy and `feet`, and any wall between them has a way round. Teleports and
/// summons both require this.
bool isConnectedWithoutClosedDoors(const AiContext& ai, Vec2 feet);

/// Works out where the next leap or teleport of a cast will end, from its aim.
void chooseNextDestination(const AiContext& ai, AbilityCast& cast);

/// Where a leap or a teleport that is due will end. It is the place that was chosen while aiming, if there is one.
Vec2 resolveDestination(const AiContext& ai, AbilityCast& cast, std::size_t track);

/// A leap to or toward the cast's destination, which a simulation with the motor has shown to land safely.
std::optional<LeapTrajectory> planLeap(const AiContext& ai, AbilityCast& cast, std::size_t track, double height);

} // namespace ledgehound
