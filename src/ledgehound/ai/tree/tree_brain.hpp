#pragma once

#include <ledgehound/ai/tree/tick_tree.hpp>

/// A tree as an enemy's brain. It keeps the enemy's state up to date, and leaves Hurt, Stagger, Return and Dead to the
/// state machine.
namespace ledgehound {

/// Takes the place of `think`. With no `tree` it only stands, as a boss does between phases.
void updateTreeBrain(const AiContext& ai, const CompiledTree* tree, TreeInstance& instance);

/// Forgets all that the tree has done, so that another can take its place. An ability under way goes on.
void restartTree(const AiContext& ai, TreeInstance& instance);

} // namespace ledgehound
