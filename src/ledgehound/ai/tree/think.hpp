#pragma once

#include <ledgehound/ai/tree/walk.hpp>

/// A tree as an enemy's brain. It keeps the enemy's state up to date, and leaves Hurt, Stagger, Return and Dead to the
/// state machine.
namespace ledgehound {

/// Takes the place of `think`. With no `plan` it only stands, as a boss does between phases.
void thinkByTree(const Brain& brain, const TreePlan* plan, TreeRun& run);

/// Forgets all that the tree has done, so that another can take its place. An ability under way goes on.
void restartTree(const Brain& brain, TreeRun& run);

} // namespace ledgehound
