#pragma once

#include <ledgehound/ai/ai_context.hpp>

namespace ledgehound {

/// Moves a living enemy by one tick: as a knockback throws it, as its ability carries it, or as its agent steers.
void updateEnemyMovement(const AiContext& ai, CollisionQuery& collision);

} // namespace ledgehound
