#pragma once

#include <ledgehound/ai/tree/blackboard.hpp>

/// The conditions and the actions. leaf_nodes.cpp declares them as one table.
namespace ledgehound {

/// One leaf of one enemy's tree, in one tick.
struct LeafContext {
    const AiContext& ai;
    TreeInstance& instance;
    const CompiledTreeNode& node;
    TreeNodeMemory& memory;

    Blackboard blackboard() const { return {ai, instance}; }
};

struct LeafHandlers {
    TreeNodeKind nodeKind;
    /// Changes nothing. If it does not hold, the leaf fails without disturbing whatever is running.
    bool (*canStart)(const LeafContext&);
    void (*start)(const LeafContext&);
    TreeNodeStatus (*tick)(const LeafContext&);
    /// Called once after a start: when it has succeeded, has failed, or is aborted.
    void (*cleanUp)(const LeafContext&);
};

const LeafHandlers& getLeafHandlers(TreeNodeKind nodeKind);

} // namespace ledgehound
