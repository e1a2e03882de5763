#pragma once

#include <ledgehound/ai/brain.hpp>

/// Keeps an enemy from trying the same thing for ever on a player who stays in one place. The state machine and the
/// trees share these rules, and `Pursuit` is their memory.
namespace ledgehound {

/// Call before it thinks: starts afresh if the player has acted, and decides whether to ignore the player.
void reviewPursuit(const Brain& brain);

/// Call in each tick that it spends chasing or attacking.
void countPursuitTick(const Brain& brain);

/// It has gone too long without reaching the player or shortening its route.
bool hasStalled(const Brain& brain);

/// Call as it leaves a state, with the reason. It remembers those that mean giving up.
void rememberGivingUp(const Brain& brain, Reason reason);

} // namespace ledgehound
