#include <ledgehound/overlay/graph_layout.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace ledgehound {
namespace {

/// One for each pair of states, with all of its reasons.
std::vector<Lanes::Edge> edgesOf(const Chart& chart) {
    std::vector<Lanes::Edge> edges;
    const auto join = [&](std::optional<StateId> from, const Arrow& arrow) {
        const auto same = [&](const Lanes::Edge& edge) { return edge.from == from && edge.to == arrow.to; };
        if (std::ranges::none_of(edges, same)) edges.push_back({.from = from, .to = arrow.to});
        std::ranges::find_if(edges, same)->reasons.push_back(arrow.reason);
    };
    for (const Arrow& arrow : chart.arrows) {
        if (arrow.forced) join(std::nullopt, arrow);
        for (std::size_t index = 0; index < enumNames<StateId>.size() && !arrow.forced; ++index)
            if (const auto from = static_cast<StateId>(index); arrow.from.has(from)) join(from, arrow);
    }
    return edges;
}

/// A state lies between the pillars if it has to do with the resting one.
int columnOf(StateId state, const Kind& kind, std::span<const Lanes::Edge> edges) {
    const StateId rest = kind.restState();
    if (state == rest) return Lanes::restColumn;
    if (state == kind.fightState()) return Lanes::fightColumn;
    const bool between = std::ranges::any_of(edges, [&](const Lanes::Edge& edge) {
        return (edge.from == state && edge.to == rest) || (edge.from == rest && edge.to == state);
    });
    return between ? Lanes::middleColumn : Lanes::fightColumn + 1;
}

/// Gives a lane to each edge on either side of the state, from `lane` down, and returns the next that is free.
int stack(Lanes& lanes, StateId state, int column, int lane) {
    std::array next{lane, lane};
    for (Lanes::Edge& edge : lanes.edges)
        if (edge.from == state || edge.to == state)
            edge.lane = next[std::max(edge.fromColumn, edge.toColumn) > column ? 1 : 0]++;
    const int end = std::max(next[0], next[1]);
    lanes.nodes.push_back({state, column, lane, end - lane});
    return end;
}

/// Lays out the branch at `index` by itself. Its parent then moves it as a whole.
void placeBranch(const TreePlan& plan, std::size_t index, std::vector<double>& rows) {
    std::map<int, double> freeFrom;
    std::size_t last = index;
    for (std::size_t child = index + 1; child < plan.steps[index].end; child = plan.steps[child].end) {
        placeBranch(plan, child, rows);
        const std::size_t end = plan.steps[child].end;
        double shift = last == index ? 0 : rows[last] + 1 - rows[child];
        for (std::size_t step = child; step < end; ++step)
            if (const auto free = freeFrom.find(plan.steps[step].depth); free != freeFrom.end())
                shift = std::max(shift, free->second - rows[step]);
        for (std::size_t step = child; step < end; ++step) freeFrom[plan.steps[step].depth] = (rows[step] += shift) + 1;
        last = child;
    }
    rows[index] = last == index ? 0 : (rows[index + 1] + rows[last]) / 2;
}

} // namespace

Lanes lanesOf(const Kind& kind, const Data& data) {
    const Chart chart = chartOf(kind, data);
    Lanes lanes{.edges = edgesOf(chart)};
    const auto column = [&](StateId state) { return columnOf(state, kind, lanes.edges); };
    for (Lanes::Edge& edge : lanes.edges) {
        edge.toColumn = column(edge.to);
        edge.fromColumn = edge.from ? column(*edge.from) : Lanes::fightColumn;
    }

    int middle = 0;
    int right = 0;
    for (Lanes::Edge& edge : lanes.edges)
        if (std::abs(edge.fromColumn - edge.toColumn) > 1) edge.lane = middle++;
    for (std::size_t index = 0; index < enumNames<StateId>.size(); ++index) {
        const auto state = static_cast<StateId>(index);
        if (!chart.states.has(state)) continue;
        if (column(state) == Lanes::middleColumn) middle = stack(lanes, state, column(state), middle);
        if (column(state) > Lanes::fightColumn) right = stack(lanes, state, column(state), right);
    }
    lanes.count = std::max(middle, right);
    lanes.nodes.push_back({kind.restState(), Lanes::restColumn, 0, lanes.count});
    lanes.nodes.push_back({kind.fightState(), Lanes::fightColumn, 0, lanes.count});

    // Death is the end of the story, and goes at the foot.
    for (Lanes::Node& node : lanes.nodes)
        if (node.state == StateId::Dead) node.lane = lanes.count - 1;
    for (Lanes::Edge& edge : lanes.edges)
        if (edge.to == StateId::Dead) edge.lane = lanes.count - 1;
    return lanes;
}

std::vector<double> rowsOf(const TreePlan& plan) {
    std::vector<double> rows(plan.steps.size());
    if (rows.empty()) return rows;
    placeBranch(plan, 0, rows);
    const double top = std::ranges::min(rows);
    for (double& row : rows) row -= top;
    return rows;
}

} // namespace ledgehound
