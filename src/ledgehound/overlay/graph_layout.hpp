#pragma once

#include <ledgehound/ai/chart.hpp>
#include <ledgehound/defs/tree_plan.hpp>

#include <vector>

/// Where the nodes and edges of a brain's graph go, in columns and rows. It knows no window.
namespace ledgehound {

/// A state machine laid out so that every edge is level and none crosses another. The resting and the fighting state,
/// which nearly every edge touches, are pillars of full height. The others lie between them or to their right.
struct Lanes {
    static constexpr int restColumn = 0;
    static constexpr int middleColumn = 1;
    static constexpr int fightColumn = 2;
    static constexpr int columns = 4;

    struct Node {
        StateId state{};
        int column = 0;
        int lane = 0;
        int lanes = 1;
    };
    struct Edge {
        /// None if it is forced from any state. It then comes in from the gap's far side, and touches nothing there.
        std::optional<StateId> from;
        StateId to{};
        std::vector<Reason> reasons;
        int fromColumn = 0;
        int toColumn = 0;
        int lane = 0;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    int count = 0;
};

Lanes lanesOf(const Kind& kind, const Data& data);

/// The row of each step, from 0, in a tree that grows to the right with a column for each depth. A parent is level with
/// the middle of its children, and each branch is tucked in as close under the last as its columns allow.
std::vector<double> rowsOf(const TreePlan& plan);

} // namespace ledgehound
