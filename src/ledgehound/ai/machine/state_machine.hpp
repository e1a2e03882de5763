#pragma once

#include <ledgehound/ai/ai_context.hpp>

/// The state machine. state_machine.cpp declares it as two tables: the states, and the transitions between them.
namespace ledgehound {

/// Takes the first transition that applies, if any does, and then acts as its state says.
void updateFsm(const AiContext& ai);

/// Takes the transition with this reason. It is for causes outside the machine: a hit or death.
void forceFsmTransition(const AiContext& ai, TransitionReason reason);

/// Sets and reports the state of an enemy that a tree or possession controls. No enter or exit action runs, and its
/// movement goal and timers stay.
void setReportedState(const AiContext& ai, AiStateId state, TransitionReason reason);

/// Updates its movement goal and speed, after its definition or its home has changed.
void refreshMoveGoalAndSpeed(const AiContext& ai);

} // namespace ledgehound
