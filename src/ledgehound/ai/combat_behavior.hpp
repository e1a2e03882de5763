#pragma once

#include <ledgehound/ai/ai_context.hpp>

/// What an enemy does once it has engaged its target.
namespace ledgehound {

/// Moves to a place from which it can attack. If it has lost its target, it searches the last known position.
void pursueTarget(const AiContext& ai);
/// Runs its chase ability whenever that is eligible, and otherwise pursues.
void updateChase(const AiContext& ai);

bool canAttack(const AiContext& ai);
/// Begins a reflex, or else the selector's choice.
void beginAttack(const AiContext& ai);
/// Whether it could use an attack token, in a room that limits its attackers.
bool wantsAttackToken(const AiContext& ai);

/// Whether it could get at its target without breaking its leash.
bool canReachWithinLeash(const AiContext& ai);

} // namespace ledgehound
