#pragma once

#include <ledgehound/ai/tree/blackboard.hpp>

/// The composites and the decorators: how a tick finds its way from the root to the leaves.
namespace ledgehound {

/// Runs the tree for one tick. A root that has ended starts again in the next.
void tickTree(const AiContext& ai, const CompiledTree& tree, TreeInstance& instance);

/// Aborts whatever is running, so that the next tick starts from the root. Variables and cooldowns stay.
void abortTree(const AiContext& ai, const CompiledTree& tree, TreeInstance& instance);

} // namespace ledgehound
