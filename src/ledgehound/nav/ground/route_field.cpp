#include <ledgehound/nav/ground/route_field.hpp>

#include <limits>

namespace ledgehound {
namespace {

constexpr double infiniteCost = std::numeric_limits<double>::infinity();
constexpr std::size_t typicalGoalSpanCount = 32;

/// For a search that spreads evenly.
constexpr auto zeroHeuristic = [](NodeId /*node*/) { return 0.0; };

} // namespace

/// The steps of a search. `heuristic` gives the least time from where routes will start to a node, so that the nodes on
/// the way there are settled first.
template <class Heuristic> struct RouteField::Search {
    const RouteField& field;
    const NavGraph& graph;
    Heuristic heuristic;

    void begin() const {
        field.seconds_.assign(graph.nodeCount(), infiniteCost);
        field.open_.clear();
        for (const GoalSpan& goalSpan : field.goal_)
            relax(graph.nodesNear(goalSpan.surface, goalSpan.along), goalSpan.along, 0);
    }

    /// Offers these nodes of one surface a route that takes `seconds` from anywhere in `along`.
    void relax(NavGraph::NodeRange nodes, Range along, double seconds) const {
        for (NodeId id{nodes.first}; id.value < nodes.end; ++id.value) {
            const NavGraph::Node& node = graph.node(id);
            const double total = seconds + graph.secondsTo(along, node.surface, node.along);
            if (total >= field.seconds_[id.index()]) continue;
            field.seconds_[id.index()] = total;
            field.open_.emplace_back(total + heuristic(id), id.value);
            std::ranges::push_heap(field.open_, std::greater{});
        }
    }

    /// Settles nodes until none could give `here` on `surface` a route of under `best` seconds.
    void expandUntil(SurfaceId surface, double here, double best) const {
        auto& open = field.open_;
        while (!open.empty() && open.front().first < best) {
            std::ranges::pop_heap(open, std::greater{});
            const auto [priority, index] = open.back();
            open.pop_back();
            const NodeId id{index};
            const double seconds = field.seconds_[id.index()];
            if (priority > seconds + heuristic(id)) continue;
            const NavGraph::Node& node = graph.node(id);
            const NavGraph::NodeRange all = graph.nodesOnSurface(node.surface);
            relax({std::max(all.first, index - 1), std::min(all.end, index + 2)}, {node.along, node.along}, seconds);
            for (const NavGraph::IncomingLink& arrival : graph.incomingLinks(id)) {
                if (arrival.link == field.avoidedLink_) continue;
                relax(arrival.near, arrival.takeOffWindow, seconds + arrival.seconds);
                if (arrival.from == surface)
                    best = std::min(best,
                                    graph.secondsTo(arrival.takeOffWindow, surface, here) + seconds + arrival.seconds);
            }
        }
    }
};

void RouteField::reserveFor(const NavMesh& mesh) {
    goal_.reserve(typicalGoalSpanCount);
    seconds_.reserve(mesh.graph().nodeCount());
    open_.reserve(2 * mesh.graph().nodeCount());
}

void RouteField::beginLazySearch(const NavMesh& mesh, std::span<const GoalSpan> goal, LinkId avoided) {
    goal_.assign(goal.begin(), goal.end());
    avoidedLink_ = avoided;
    Search<decltype(zeroHeuristic)>{*this, mesh.graph(), zeroHeuristic}.begin();
}

void RouteField::search(const NavMesh& mesh, std::span<const GoalSpan> goal, LinkId avoided) {
    beginLazySearch(mesh, goal, avoided);
    Search<decltype(zeroHeuristic)>{*this, mesh.graph(), zeroHeuristic}.expandUntil({}, 0, infiniteCost);
}

void RouteField::searchFrom(SurfacePoint start, const NavMesh& mesh, std::span<const GoalSpan> goal) {
    goal_.assign(goal.begin(), goal.end());
    avoidedLink_ = {};
    const RouteLandmarks& landmarks = mesh.landmarks();
    const RouteLandmarks::LandmarkTimes landmarkTimes = landmarks.computeTimes(start, mesh);
    const auto heuristic = [&](NodeId node) { return landmarks.lowerBoundSeconds(landmarkTimes, node); };
    const Search<decltype(heuristic)> guided{*this, mesh.graph(), heuristic};
    guided.begin();
    const double here = mesh.surface(start.surface).along(start.at);
    guided.expandUntil(start.surface, here, bestKnownStep(mesh.graph(), start.surface, here).seconds);
    open_.clear();
}

NextStep RouteField::bestKnownStep(const NavGraph& graph, SurfaceId surface, double here) const {
    NextStep best{infiniteCost};
    const auto consider = [&](LinkId link, Range along, double then) {
        const double seconds = graph.secondsTo(along, surface, here) + then;
        if (seconds < best.seconds) best = {seconds, link, along.clamp(here)};
    };
    for (const GoalSpan& goalSpan : goal_)
        if (goalSpan.surface == surface) consider({}, goalSpan.along, 0);
    for (const NavGraph::OutgoingLink& departure : graph.outgoingLinks(surface))
        if (departure.link != avoidedLink_)
            consider(departure.link, departure.takeOffWindow, departure.seconds + seconds_[departure.to.index()]);
    return best;
}

std::optional<NextStep> RouteField::nextStepAt(const NavMesh& mesh, SurfacePoint spot) const {
    const NavGraph& graph = mesh.graph();
    const double here = mesh.surface(spot.surface).along(spot.at);
    NextStep best = bestKnownStep(graph, spot.surface, here);
    if (!open_.empty() && open_.front().first < best.seconds) {
        Search<decltype(zeroHeuristic)>{*this, graph, zeroHeuristic}.expandUntil(spot.surface, here, best.seconds);
        best = bestKnownStep(graph, spot.surface, here);
    }
    return best.seconds < infiniteCost ? std::optional{best} : std::nullopt;
}

} // namespace ledgehound
