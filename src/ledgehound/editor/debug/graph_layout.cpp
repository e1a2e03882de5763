#include <ledgehound/editor/debug/graph_layout.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace ledgehound {
namespace {

/// One edge for each pair of states, with all the reasons for that transition.
std::vector<StateGraphLayout::Edge> buildStateGraphEdges(const FsmGraph& graph) {
    std::vector<StateGraphLayout::Edge> edges;
    const auto join = [&](std::optional<AiStateId> from, const FsmTransitionInfo& transition) {
        const auto same = [&](const StateGraphLayout::Edge& edge) {
            return edge.from == from && edge.to == transition.to;
        };
        if (std::ranges::none_of(edges, same)) edges.push_back({.from = from, .to = transition.to});
        std::ranges::find_if(edges, same)->reasons.push_back(transition.reason);
    };
    for (const FsmTransitionInfo& transition : graph.transitions) {
        if (transition.forced) join(std::nullopt, transition);
        for (std::size_t index = 0; index < enumNames<AiStateId>.size() && !transition.forced; ++index)
            if (const auto from = static_cast<AiStateId>(index); transition.from.has(from)) join(from, transition);
    }
    return edges;
}

/// A state goes in the middle column if it has an edge to or from the rest state.
int chooseStateColumn(AiStateId state, const Archetype& kind, std::span<const StateGraphLayout::Edge> edges) {
    const AiStateId rest = kind.restState();
    if (state == rest) return StateGraphLayout::restStateColumn;
    if (state == kind.engagedState()) return StateGraphLayout::engagedStateColumn;
    const bool between = std::ranges::any_of(edges, [&](const StateGraphLayout::Edge& edge) {
        return (edge.from == state && edge.to == rest) || (edge.from == rest && edge.to == state);
    });
    return between ? StateGraphLayout::middleColumn : StateGraphLayout::engagedStateColumn + 1;
}

/// Gives a lane to each edge on either side of the state, from `rowIndex` down, and returns the next that is free.
int assignStateGraphRows(StateGraphLayout& layout, AiStateId state, int column, int rowIndex) {
    std::array next{rowIndex, rowIndex};
    for (StateGraphLayout::Edge& edge : layout.edges)
        if (edge.from == state || edge.to == state)
            edge.rowIndex = next[std::max(edge.fromColumn, edge.toColumn) > column ? 1 : 0]++;
    const int end = std::max(next[0], next[1]);
    layout.nodes.push_back({state, column, rowIndex, end - rowIndex});
    return end;
}

/// Lays out the branch at `index` by itself. Its parent then moves it as a whole.
void layOutSubtree(const CompiledTree& tree, std::size_t index, std::vector<double>& rows) {
    std::map<int, double> freeFrom;
    std::size_t last = index;
    for (std::size_t child = index + 1; child < tree.nodes[index].end; child = tree.nodes[child].end) {
        layOutSubtree(tree, child, rows);
        const std::size_t end = tree.nodes[child].end;
        double shift = last == index ? 0 : rows[last] + 1 - rows[child];
        for (std::size_t step = child; step < end; ++step)
            if (const auto free = freeFrom.find(tree.nodes[step].depth); free != freeFrom.end())
                shift = std::max(shift, free->second - rows[step]);
        for (std::size_t step = child; step < end; ++step) freeFrom[tree.nodes[step].depth] = (rows[step] += shift) + 1;
        last = child;
    }
    rows[index] = last == index ? 0 : (rows[index + 1] + rows[last]) / 2;
}

} // namespace

StateGraphLayout layOutStateGraph(const Archetype& kind, const Data& data) {
    const FsmGraph graph = buildFsmGraph(kind, data);
    StateGraphLayout layout{.edges = buildStateGraphEdges(graph)};
    const auto column = [&](AiStateId state) { return chooseStateColumn(state, kind, layout.edges); };
    for (StateGraphLayout::Edge& edge : layout.edges) {
        edge.toColumn = column(edge.to);
        edge.fromColumn = edge.from ? column(*edge.from) : StateGraphLayout::engagedStateColumn;
    }

    int middle = 0;
    int right = 0;
    for (StateGraphLayout::Edge& edge : layout.edges)
        if (std::abs(edge.fromColumn - edge.toColumn) > 1) edge.rowIndex = middle++;
    for (std::size_t index = 0; index < enumNames<AiStateId>.size(); ++index) {
        const auto state = static_cast<AiStateId>(index);
        if (!graph.states.has(state)) continue;
        if (column(state) == StateGraphLayout::middleColumn)
            middle = assignStateGraphRows(layout, state, column(state), middle);
        if (column(state) > StateGraphLayout::engagedStateColumn)
            right = assignStateGraphRows(layout, state, column(state), right);
    }
    layout.rowCount = std::max(middle, right);
    layout.nodes.push_back({kind.restState(), StateGraphLayout::restStateColumn, 0, layout.rowCount});
    layout.nodes.push_back({kind.engagedState(), StateGraphLayout::engagedStateColumn, 0, layout.rowCount});

    // The Dead state always goes in the bottom lane.
    for (StateGraphLayout::Node& node : layout.nodes)
        if (node.state == AiStateId::Dead) node.rowIndex = layout.rowCount - 1;
    for (StateGraphLayout::Edge& edge : layout.edges)
        if (edge.to == AiStateId::Dead) edge.rowIndex = layout.rowCount - 1;
    return layout;
}

std::vector<double> layOutBehaviorTreeRows(const CompiledTree& tree) {
    std::vector<double> rows(tree.nodes.size());
    if (rows.empty()) return rows;
    layOutSubtree(tree, 0, rows);
    const double top = std::ranges::min(rows);
    for (double& row : rows) row -= top;
    return rows;
}

} // namespace ledgehound
