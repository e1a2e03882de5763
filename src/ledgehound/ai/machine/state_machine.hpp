#pragma once

#include <ledgehound/ai/ai_context.hpp>

/// The state machine. machine.cpp declares it as two tables: the states, and the transitions between them.
namespace ledgehound {

/// Takes the first transition that applies, if any does, and then acts as its state says.
void updateFsm(const AiContext& ai);

/// Takes the transition with this label, for those that something outside decides: a blow or death.
void signalFsm(const AiContext& ai, TransitionReason reason);

/// Names and reports its state for one that the table does not drive: a tree's, or a person's. No hook runs, and its
/// orders and timers stay.
void setReportedState(const AiContext& ai, AiStateId state, TransitionReason reason);

/// Brings its standing orders up to date, after its numbers or its home have changed.
void refreshMoveOrders(const AiContext& ai);

} // namespace ledgehound
