#include <ledgehound/nav/route_field.hpp>

#include <limits>

namespace ledgehound {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr std::size_t usualTermini = 32;

/// For a search that spreads evenly.
constexpr auto unguided = [](NodeId /*node*/) { return 0.0; };

} // namespace

/// The steps of a search. `guide` gives the least time from where routes will start to a node, so that the nodes on
/// the way there are settled first.
template <class Guide> struct RouteField::Search {
    const RouteField& field;
    const Graph& graph;
    Guide guide;

    void begin() const {
        field.seconds_.assign(graph.nodeCount(), never);
        field.open_.clear();
        for (const Terminus& terminus : field.goal_)
            offer(graph.nodesNear(terminus.surface, terminus.along), terminus.along, 0);
    }

    /// Offers these nodes of one surface a route that takes `seconds` from anywhere in `along`.
    void offer(Graph::Nodes nodes, Range along, double seconds) const {
        for (NodeId id{nodes.first}; id.value < nodes.end; ++id.value) {
            const Graph::Node& node = graph.node(id);
            const double total = seconds + graph.secondsTo(along, node.surface, node.along);
            if (total >= field.seconds_[id.index()]) continue;
            field.seconds_[id.index()] = total;
            field.open_.emplace_back(total + guide(id), id.value);
            std::ranges::push_heap(field.open_, std::greater{});
        }
    }

    /// Settles nodes until none could give `here` on `surface` a route of under `best` seconds.
    void spreadTo(SurfaceId surface, double here, double best) const {
        auto& open = field.open_;
        while (!open.empty() && open.front().first < best) {
            std::ranges::pop_heap(open, std::greater{});
            const auto [promise, index] = open.back();
            open.pop_back();
            const NodeId id{index};
            const double seconds = field.seconds_[id.index()];
            if (promise > seconds + guide(id)) continue;
            const Graph::Node& node = graph.node(id);
            const Graph::Nodes all = graph.nodesOf(node.surface);
            offer({std::max(all.first, index - 1), std::min(all.end, index + 2)}, {node.along, node.along}, seconds);
            for (const Graph::Arrival& arrival : graph.arrivalsAt(id)) {
                if (arrival.link == field.avoided_) continue;
                offer(arrival.near, arrival.window, seconds + arrival.seconds);
                if (arrival.from == surface)
                    best = std::min(best, graph.secondsTo(arrival.window, surface, here) + seconds + arrival.seconds);
            }
        }
    }
};

void RouteField::reserveFor(const NavMesh& mesh) {
    goal_.reserve(usualTermini);
    seconds_.reserve(mesh.graph().nodeCount());
    open_.reserve(2 * mesh.graph().nodeCount());
}

void RouteField::aim(const NavMesh& mesh, std::span<const Terminus> goal, LinkId avoided) {
    goal_.assign(goal.begin(), goal.end());
    avoided_ = avoided;
    Search<decltype(unguided)>{*this, mesh.graph(), unguided}.begin();
}

void RouteField::search(const NavMesh& mesh, std::span<const Terminus> goal, LinkId avoided) {
    aim(mesh, goal, avoided);
    Search<decltype(unguided)>{*this, mesh.graph(), unguided}.spreadTo({}, 0, never);
}

void RouteField::searchFrom(Spot start, const NavMesh& mesh, std::span<const Terminus> goal) {
    goal_.assign(goal.begin(), goal.end());
    avoided_ = {};
    const RouteLandmarks& landmarks = mesh.landmarks();
    const RouteLandmarks::Bearings bearings = landmarks.bearingsOf(start, mesh);
    const auto guide = [&](NodeId node) { return landmarks.leastSeconds(bearings, node); };
    const Search<decltype(guide)> guided{*this, mesh.graph(), guide};
    guided.begin();
    const double here = mesh.surface(start.surface).along(start.at);
    guided.spreadTo(start.surface, here, bestKnown(mesh.graph(), start.surface, here).seconds);
    open_.clear();
}

Advice RouteField::bestKnown(const Graph& graph, SurfaceId surface, double here) const {
    Advice best{never};
    const auto consider = [&](LinkId link, Range along, double then) {
        const double seconds = graph.secondsTo(along, surface, here) + then;
        if (seconds < best.seconds) best = {seconds, link, along.clamp(here)};
    };
    for (const Terminus& terminus : goal_)
        if (terminus.surface == surface) consider({}, terminus.along, 0);
    for (const Graph::Departure& departure : graph.departuresFrom(surface))
        if (departure.link != avoided_)
            consider(departure.link, departure.window, departure.seconds + seconds_[departure.to.index()]);
    return best;
}

std::optional<Advice> RouteField::adviceAt(const NavMesh& mesh, Spot spot) const {
    const Graph& graph = mesh.graph();
    const double here = mesh.surface(spot.surface).along(spot.at);
    Advice best = bestKnown(graph, spot.surface, here);
    if (!open_.empty() && open_.front().first < best.seconds) {
        Search<decltype(unguided)>{*this, graph, unguided}.spreadTo(spot.surface, here, best.seconds);
        best = bestKnown(graph, spot.surface, here);
    }
    return best.seconds < never ? std::optional{best} : std::nullopt;
}

} // namespace ledgehound
