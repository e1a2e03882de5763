#pragma once

#include <ledgehound/ai/ai_context.hpp>

/// Keeps an enemy from trying the same thing for ever on a target that stays in one place. The state machine and the
/// trees share these rules, and `PursuitState` is their memory.
namespace ledgehound {

/// Call before the brain runs. Resets the pursuit if its target has acted, and decides whether to ignore its target.
void updatePursuitState(const AiContext& ai);

/// Call in each tick that it spends chasing or attacking.
void countPursuitTick(const AiContext& ai);

/// It has gone too long without reaching its target or shortening its route.
bool hasPursuitStalled(const AiContext& ai);

/// Call as it leaves a state, with the reason. It remembers those that mean giving up.
void recordGiveUp(const AiContext& ai, TransitionReason reason);

} // namespace ledgehound
