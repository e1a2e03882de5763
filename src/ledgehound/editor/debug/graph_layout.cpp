#include <ledgehound/editor/debug/graph_layout.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace ledgehound {
namespace {

/// One for each pair of states, with all of its reasons.
std::vector<StateGraphLayout::Edge> buildStateGraphEdges(const FsmGraph& chart) {
    std::vector<StateGraphLayout::Edge> edges;
    const auto join = [&](std::optional<AiStateId> from, const FsmTransitionInfo& transition) {
        const auto same = [&](const StateGraphLayout::Edge& edge) {
            return edge.from == from && edge.to == transition.to;
        };
        if (std::ranges::none_of(edges, same)) edges.push_back({.from = from, .to = transition.to});
        std::ranges::find_if(edges, same)->reasons.push_back(transition.reason);
    };
    for (const FsmTransitionInfo& transition : chart.transitions) {
        if (transition.forced) join(std::nullopt, transition);
        for (std::size_t index = 0; index < enumNames<AiStateId>.size() && !transition.forced; ++index)
            if (const auto from = static_cast<AiStateId>(index); transition.from.has(from)) join(from, transition);
    }
    return edges;
}

/// A state lies between the pillars if it has to do with the resting one.
int chooseStateColumn(AiStateId state, const Archetype& kind, std::span<const StateGraphLayout::Edge> edges) {
    const AiStateId rest = kind.restState();
    if (state == rest) return StateGraphLayout::restColumn;
    if (state == kind.engagedState()) return StateGraphLayout::fightColumn;
    const bool between = std::ranges::any_of(edges, [&](const StateGraphLayout::Edge& edge) {
        return (edge.from == state && edge.to == rest) || (edge.from == rest && edge.to == state);
    });
    return between ? StateGraphLayout::middleColumn : StateGraphLayout::fightColumn + 1;
}

/// Gives a lane to each edge on either side of the state, from `lane` down, and returns the next that is free.
int assignLanes(StateGraphLayout& lanes, AiStateId state, int column, int lane) {
    std::array next{lane, lane};
    for (StateGraphLayout::Edge& edge : lanes.edges)
        if (edge.from == state || edge.to == state)
            edge.lane = next[std::max(edge.fromColumn, edge.toColumn) > column ? 1 : 0]++;
    const int end = std::max(next[0], next[1]);
    lanes.nodes.push_back({state, column, lane, end - lane});
    return end;
}

/// Lays out the branch at `index` by itself. Its parent then moves it as a whole.
void layOutSubtree(const CompiledTree& plan, std::size_t index, std::vector<double>& rows) {
    std::map<int, double> freeFrom;
    std::size_t last = index;
    for (std::size_t child = index + 1; child < plan.nodes[index].end; child = plan.nodes[child].end) {
        layOutSubtree(plan, child, rows);
        const std::size_t end = plan.nodes[child].end;
        double shift = last == index ? 0 : rows[last] + 1 - rows[child];
        for (std::size_t step = child; step < end; ++step)
            if (const auto free = freeFrom.find(plan.nodes[step].depth); free != freeFrom.end())
                shift = std::max(shift, free->second - rows[step]);
        for (std::size_t step = child; step < end; ++step) freeFrom[plan.nodes[step].depth] = (rows[step] += shift) + 1;
        last = child;
    }
    rows[index] = last == index ? 0 : (rows[index + 1] + rows[last]) / 2;
}

} // namespace

StateGraphLayout layOutStateGraph(const Archetype& kind, const Data& data) {
    const FsmGraph chart = buildFsmGraph(kind, data);
    StateGraphLayout lanes{.edges = buildStateGraphEdges(chart)};
    const auto column = [&](AiStateId state) { return chooseStateColumn(state, kind, lanes.edges); };
    for (StateGraphLayout::Edge& edge : lanes.edges) {
        edge.toColumn = column(edge.to);
        edge.fromColumn = edge.from ? column(*edge.from) : StateGraphLayout::fightColumn;
    }

    int middle = 0;
    int right = 0;
    for (StateGraphLayout::Edge& edge : lanes.edges)
        if (std::abs(edge.fromColumn - edge.toColumn) > 1) edge.lane = middle++;
    for (std::size_t index = 0; index < enumNames<AiStateId>.size(); ++index) {
        const auto state = static_cast<AiStateId>(index);
        if (!chart.states.has(state)) continue;
        if (column(state) == StateGraphLayout::middleColumn) middle = assignLanes(lanes, state, column(state), middle);
        if (column(state) > StateGraphLayout::fightColumn) right = assignLanes(lanes, state, column(state), right);
    }
    lanes.laneCount = std::max(middle, right);
    lanes.nodes.push_back({kind.restState(), StateGraphLayout::restColumn, 0, lanes.laneCount});
    lanes.nodes.push_back({kind.engagedState(), StateGraphLayout::fightColumn, 0, lanes.laneCount});

    // Death is the end of the story, and goes at the foot.
    for (StateGraphLayout::Node& node : lanes.nodes)
        if (node.state == AiStateId::Dead) node.lane = lanes.laneCount - 1;
    for (StateGraphLayout::Edge& edge : lanes.edges)
        if (edge.to == AiStateId::Dead) edge.lane = lanes.laneCount - 1;
    return lanes;
}

std::vector<double> layOutTreeRows(const CompiledTree& plan) {
    std::vector<double> rows(plan.nodes.size());
    if (rows.empty()) return rows;
    layOutSubtree(plan, 0, rows);
    const double top = std::ranges::min(rows);
    for (double& row : rows) row -= top;
    return rows;
}

} // namespace ledgehound
