#pragma once

#include <ledgehound/ai/ai_context.hpp>

/// What an enemy does when it has nobody to fight.
namespace ledgehound {

/// Moves toward home. If home cannot be reached, its current position becomes home.
void goHome(const AiContext& ai);
bool isAtHome(const AiContext& ai);
/// Stands at home, and goes back there first if it is elsewhere.
void stayAtHome(const AiContext& ai);

std::size_t patrolPointCount(const AiContext& ai);
/// One of the room's points, or else an end of the stretch around home that it can walk or fly.
Vec2 patrolPoint(const AiContext& ai, std::size_t index);
void moveToPatrolPoint(const AiContext& ai);
void updatePatrol(const AiContext& ai);

void updateWander(const AiContext& ai);

} // namespace ledgehound
