#pragma once

#include <ledgehound/ai/machine/fsm_graph.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>

#include <vector>

/// Where the nodes and edges of a brain's graph go, in columns and rows. It knows no window.
namespace ledgehound {

/// A state machine laid out so that every edge is level and none crosses another. The resting and the fighting state,
/// which nearly every edge touches, are pillars of full height. The others lie between them or to their right.
struct StateGraphLayout {
    static constexpr int restColumn = 0;
    static constexpr int middleColumn = 1;
    static constexpr int fightColumn = 2;
    static constexpr int columns = 4;

    struct Node {
        AiStateId state{};
        int column = 0;
        int lane = 0;
        int laneSpan = 1;
    };
    struct Edge {
        /// None if it is forced from any state. It then comes in from the gap's far side, and touches nothing there.
        std::optional<AiStateId> from;
        AiStateId to{};
        std::vector<TransitionReason> reasons;
        int fromColumn = 0;
        int toColumn = 0;
        int lane = 0;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    int laneCount = 0;
};

StateGraphLayout layOutStateGraph(const Archetype& kind, const Data& data);

/// The row of each step, from 0, in a tree that grows to the right with a column for each depth. A parent is level with
/// the middle of its children, and each branch is tucked in as close under the last as its columns allow.
std::vector<double> layOutTreeRows(const CompiledTree& plan);

} // namespace ledgehound
