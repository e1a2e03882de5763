#include <ledgehound/nav/route_field.hpp>

#include <limits>

namespace ledgehound {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr std::size_t usualTermini = 32;

} // namespace

void RouteField::reserveFor(const NavMesh& mesh) {
    goal_.reserve(usualTermini);
    seconds_.reserve(mesh.graph().nodeCount());
    open_.reserve(2 * mesh.graph().nodeCount());
}

/// Offers these nodes of one surface a route that takes `seconds` from anywhere in `along`.
void RouteField::offer(const Graph& graph, Graph::Nodes nodes, Range along, double seconds) {
    for (NodeId id{nodes.first}; id.value < nodes.end; ++id.value) {
        const Graph::Node& node = graph.node(id);
        const double total = seconds + std::abs(along.clamp(node.along) - node.along) * graph.paceOn(node.surface);
        if (total >= seconds_[id.index()]) continue;
        seconds_[id.index()] = total;
        open_.emplace_back(total, id.value);
        std::ranges::push_heap(open_, std::greater{});
    }
}

void RouteField::search(const NavMesh& mesh, std::span<const Terminus> goal, LinkId avoided) {
    const Graph& graph = mesh.graph();
    goal_.assign(goal.begin(), goal.end());
    avoided_ = avoided;
    seconds_.assign(graph.nodeCount(), never);
    for (const Terminus& terminus : goal)
        offer(graph, graph.nodesNear(terminus.surface, terminus.along), terminus.along, 0);
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, std::greater{});
        const auto [seconds, index] = open_.back();
        open_.pop_back();
        const NodeId id{index};
        if (seconds > seconds_[id.index()]) continue;
        const Graph::Node& node = graph.node(id);
        const Graph::Nodes all = graph.nodesOf(node.surface);
        offer(graph, {std::max(all.first, index - 1), std::min(all.end, index + 2)}, {node.along, node.along}, seconds);
        for (const Graph::Arrival& arrival : graph.arrivalsAt(id))
            if (arrival.link != avoided) offer(graph, arrival.near, arrival.window, seconds + arrival.seconds);
    }
}

std::optional<Advice> RouteField::adviceAt(const NavMesh& mesh, Spot spot) const {
    const Graph& graph = mesh.graph();
    const double here = mesh.surface(spot.surface).along(spot.at);
    Advice best{never};
    const auto consider = [&](LinkId link, Range along, double then) {
        const double seconds = std::abs(along.clamp(here) - here) * graph.paceOn(spot.surface) + then;
        if (seconds < best.seconds) best = {seconds, link, along.clamp(here)};
    };
    for (const Terminus& terminus : goal_)
        if (terminus.surface == spot.surface) consider({}, terminus.along, 0);
    for (const Graph::Departure& departure : graph.departuresFrom(spot.surface))
        if (departure.link != avoided_)
            consider(departure.link, departure.window, departure.seconds + seconds_[departure.to.index()]);
    return best.seconds < never ? std::optional{best} : std::nullopt;
}

} // namespace ledgehound
