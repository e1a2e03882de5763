#pragma once

#include <ledgehound/ai/tree/tick_tree.hpp>

/// A tree as an enemy's brain. It keeps the enemy's state up to date, and leaves Hurt, Stagger, Return and Dead to the
/// state machine.
namespace ledgehound {

/// Runs instead of `updateFsm`. With no `tree` the enemy only stands, as a boss does between phases.
void updateTreeBrain(const AiContext& ai, const CompiledTree* tree, TreeInstance& instance);

/// Resets the tree instance, so that another tree can replace it. A running ability continues.
void restartTree(const AiContext& ai, TreeInstance& instance);

} // namespace ledgehound
