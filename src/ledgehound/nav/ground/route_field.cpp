#include <ledgehound/nav/ground/route_field.hpp>

#include <limits>

namespace ledgehound {
namespace {

constexpr double infiniteCost = std::numeric_limits<double>::infinity();
constexpr std::size_t typicalGoalSpanCount = 32;

/// For a search that spreads evenly.
constexpr auto zeroHeuristic = [](NavNodeId /*node*/) { return 0.0; };

} // namespace

/// The steps of a search. `heuristic` gives the least time from where routes will start to a node, so that the nodes on
/// the way there are settled first.
template <class Heuristic> struct RouteField::Search {
    const RouteField& field;
    const NavGraph& graph;
    Heuristic heuristic;

    void begin() const {
        field.secondsToGoal_.assign(graph.nodeCount(), infiniteCost);
        field.openHeap_.clear();
        for (const GoalSpan& goalSpan : field.goalSpans_)
            relax(graph.nodesNear(goalSpan.surface, goalSpan.along), goalSpan.along, 0);
    }

    /// Offers these nodes of one surface a route that takes `seconds` from anywhere in `along`.
    void relax(NavGraph::NodeRange nodes, Range along, double seconds) const {
        for (NavNodeId id{nodes.first}; id.value < nodes.end; ++id.value) {
            const NavGraph::Node& node = graph.node(id);
            const double total = seconds + graph.secondsAlongSurfaceTo(along, node.surface, node.along);
            if (total >= field.secondsToGoal_[id.index()]) continue;
            field.secondsToGoal_[id.index()] = total;
            field.openHeap_.emplace_back(total + heuristic(id), id.value);
            std::ranges::push_heap(field.openHeap_, std::greater{});
        }
    }

    /// Settles nodes until none could give `here` on `surface` a route of under `best` seconds.
    void expandUntil(SurfaceId surface, double here, double best) const {
        auto& open = field.openHeap_;
        while (!open.empty() && open.front().first < best) {
            std::ranges::pop_heap(open, std::greater{});
            const auto [priority, index] = open.back();
            open.pop_back();
            const NavNodeId id{index};
            const double seconds = field.secondsToGoal_[id.index()];
            if (priority > seconds + heuristic(id)) continue;
            const NavGraph::Node& node = graph.node(id);
            const NavGraph::NodeRange all = graph.nodesOnSurface(node.surface);
            relax({std::max(all.first, index - 1), std::min(all.end, index + 2)}, {node.along, node.along}, seconds);
            for (const NavGraph::IncomingLink& arrival : graph.incomingLinks(id)) {
                if (arrival.link == field.avoidedLink_) continue;
                relax(arrival.nearbyNodes, arrival.takeOffWindow, seconds + arrival.seconds);
                if (arrival.from == surface)
                    best = std::min(best, graph.secondsAlongSurfaceTo(arrival.takeOffWindow, surface, here) + seconds +
                                              arrival.seconds);
            }
        }
    }
};

void RouteField::reserveFor(const NavMesh& mesh) {
    goalSpans_.reserve(typicalGoalSpanCount);
    secondsToGoal_.reserve(mesh.graph().nodeCount());
    openHeap_.reserve(2 * mesh.graph().nodeCount());
}

void RouteField::beginLazySearch(const NavMesh& mesh, std::span<const GoalSpan> goal, LinkId avoidedLink) {
    goalSpans_.assign(goal.begin(), goal.end());
    avoidedLink_ = avoidedLink;
    Search<decltype(zeroHeuristic)>{*this, mesh.graph(), zeroHeuristic}.begin();
}

void RouteField::search(const NavMesh& mesh, std::span<const GoalSpan> goal, LinkId avoidedLink) {
    beginLazySearch(mesh, goal, avoidedLink);
    Search<decltype(zeroHeuristic)>{*this, mesh.graph(), zeroHeuristic}.expandUntil({}, 0, infiniteCost);
}

void RouteField::searchForSingleStart(SurfacePoint start, const NavMesh& mesh, std::span<const GoalSpan> goal) {
    goalSpans_.assign(goal.begin(), goal.end());
    avoidedLink_ = {};
    const RouteLandmarks& landmarks = mesh.landmarks();
    const RouteLandmarks::LandmarkTimes landmarkTimes = landmarks.computeLandmarkTimes(start, mesh);
    const auto heuristic = [&](NavNodeId node) { return landmarks.lowerBoundSeconds(landmarkTimes, node); };
    const Search<decltype(heuristic)> guided{*this, mesh.graph(), heuristic};
    guided.begin();
    const double here = mesh.surface(start.surface).along(start.at);
    guided.expandUntil(start.surface, here, bestKnownStep(mesh.graph(), start.surface, here).seconds);
    openHeap_.clear();
}

NextRouteStep RouteField::bestKnownStep(const NavGraph& graph, SurfaceId surface, double here) const {
    NextRouteStep best{infiniteCost};
    const auto consider = [&](LinkId link, Range along, double then) {
        const double seconds = graph.secondsAlongSurfaceTo(along, surface, here) + then;
        if (seconds < best.seconds) best = {seconds, link, along.clamp(here)};
    };
    for (const GoalSpan& goalSpan : goalSpans_)
        if (goalSpan.surface == surface) consider({}, goalSpan.along, 0);
    for (const NavGraph::OutgoingLink& departure : graph.outgoingLinks(surface))
        if (departure.link != avoidedLink_)
            consider(departure.link, departure.takeOffWindow, departure.seconds + secondsToGoal_[departure.to.index()]);
    return best;
}

std::optional<NextRouteStep> RouteField::nextStepAt(const NavMesh& mesh, SurfacePoint spot) const {
    const NavGraph& graph = mesh.graph();
    const double here = mesh.surface(spot.surface).along(spot.at);
    NextRouteStep best = bestKnownStep(graph, spot.surface, here);
    if (!openHeap_.empty() && openHeap_.front().first < best.seconds) {
        Search<decltype(zeroHeuristic)>{*this, graph, zeroHeuristic}.expandUntil(spot.surface, here, best.seconds);
        best = bestKnownStep(graph, spot.surface, here);
    }
    return best.seconds < infiniteCost ? std::optional{best} : std::nullopt;
}

} // namespace ledgehound
