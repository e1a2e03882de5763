#pragma once

#include <ledgehound/ai/ai_context.hpp>

/// What an enemy does once it has engaged the player.
namespace ledgehound {

/// Makes for a spot from which it can strike. If it has lost track of the player, it searches the last known place.
void pursuePlayer(const AiContext& ai);
/// Runs its chase ability whenever that is eligible, and otherwise pursues.
void updateChase(const AiContext& ai);

bool canAttack(const AiContext& ai);
/// Begins a reflex, or else the selector's choice.
void beginAttack(const AiContext& ai);
/// Whether it could use a turn, in a room that limits its attackers.
bool wantsAttackToken(const AiContext& ai);

/// Whether it could get at the player without breaking its leash.
bool canReachWithinLeash(const AiContext& ai);

} // namespace ledgehound
