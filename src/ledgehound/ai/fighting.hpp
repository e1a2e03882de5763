#pragma once

#include <ledgehound/ai/brain.hpp>

/// What an enemy does once it has engaged the player.
namespace ledgehound {

/// Makes for a spot from which it can strike. If it has lost track of the player, it searches the last known place.
void pursue(const Brain& brain);
/// Runs its chase ability whenever that is eligible, and otherwise pursues.
void chase(const Brain& brain);

bool canAttack(const Brain& brain);
/// Begins a reflex, or else the selector's choice.
void attack(const Brain& brain);
/// Whether it could use a turn, in a room that limits its attackers.
bool wantsTurn(const Brain& brain);

/// Whether it could get at the player without breaking its leash.
bool canReachWithinLeash(const Brain& brain);

} // namespace ledgehound
