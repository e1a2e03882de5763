#pragma once

#include <ledgehound/ai/machine/fsm_graph.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>

#include <vector>

/// Lays out state machines and behaviour trees in columns and rows.
namespace ledgehound {

/// A state machine layout in which all edges are horizontal and none cross. Nearly every edge touches the rest state or
/// the engaged state, so those two nodes have the full height. The others lie between them or to their right.
struct StateGraphLayout {
    static constexpr int restStateColumn = 0;
    static constexpr int middleColumn = 1;
    static constexpr int engagedStateColumn = 2;
    static constexpr int columnCount = 4;

    struct Node {
        AiStateId state{};
        int column = 0;
        int rowIndex = 0;
        int rowSpan = 1;
    };
    struct Edge {
        /// Empty for a transition from any state. Such an edge is drawn with no node at its start.
        std::optional<AiStateId> from;
        AiStateId to{};
        std::vector<TransitionReason> reasons;
        int fromColumn = 0;
        int toColumn = 0;
        int rowIndex = 0;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    int rowCount = 0;
};

StateGraphLayout layOutStateGraph(const Archetype& kind, const Data& data);

/// The row of each node, from 0, in a tree that grows to the right with one column for each depth. A parent is centred
/// on its children, and each branch is placed as close below the previous one as possible.
std::vector<double> layOutBehaviorTreeRows(const CompiledTree& tree);

} // namespace ledgehound
