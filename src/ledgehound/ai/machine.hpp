#pragma once

#include <ledgehound/ai/brain.hpp>

/// The state machine. machine.cpp declares it as two tables: the states, and the transitions between them.
namespace ledgehound {

/// Takes the first transition that applies, if any does, and then acts as its state says.
void think(const Brain& brain);

/// Takes the transition with this label, for those that something outside decides: a blow or death.
void signal(const Brain& brain, Reason reason);

/// Names and reports its state for one that the table does not drive: a tree's, or a person's. No hook runs, and its
/// orders and timers stay.
void relabel(const Brain& brain, StateId state, Reason reason);

/// Brings its standing orders up to date, after its numbers or its home have changed.
void reconsider(const Brain& brain);

} // namespace ledgehound
