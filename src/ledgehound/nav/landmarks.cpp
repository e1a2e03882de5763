#include <ledgehound/core/parallel.hpp>
#include <ledgehound/nav/landmarks.hpp>
#include <ledgehound/nav/route_field.hpp>

#include <limits>

namespace ledgehound {
namespace {

/// Stands for no route. Unlike infinity, it can be taken from itself.
constexpr double ages = 1e12;

std::int32_t largestIsland(const NavMesh& mesh) {
    const Graph& graph = mesh.graph();
    std::vector<std::size_t> nodesOn(mesh.surfaces().size());
    for (std::size_t index = 0; index < graph.nodeCount(); ++index)
        ++nodesOn[static_cast<std::size_t>(graph.islandOf(graph.node(NodeId::at(index)).surface))];
    return static_cast<std::int32_t>(std::ranges::max_element(nodesOn) - nodesOn.begin());
}

/// Nodes of the largest island, each as far as can be from those before it.
std::vector<Terminus> spreadOver(const NavMesh& mesh, std::size_t count) {
    struct Candidate {
        Graph::Node node;
        Vec2 at;
        double clearance = std::numeric_limits<double>::infinity();
    };
    const Graph& graph = mesh.graph();
    const std::int32_t island = largestIsland(mesh);
    std::vector<Candidate> candidates;
    for (std::size_t index = 0; index < graph.nodeCount(); ++index)
        if (const Graph::Node& node = graph.node(NodeId::at(index)); graph.islandOf(node.surface) == island)
            candidates.push_back({node, mesh.surface(node.surface).at(node.along)});

    std::vector<Terminus> chosen;
    while (chosen.size() < std::min(count, candidates.size())) {
        const Candidate next = *std::ranges::max_element(candidates, {}, &Candidate::clearance);
        chosen.push_back({next.node.surface, {next.node.along, next.node.along}});
        for (Candidate& other : candidates) other.clearance = std::min(other.clearance, distance(other.at, next.at));
    }
    return chosen;
}

} // namespace

RouteLandmarks::RouteLandmarks(const NavMesh& mesh) : bearings_(mesh.graph().nodeCount()) {
    const std::vector<Terminus> places = spreadOver(mesh, Bearings{}.size());
    shareOut(places.size(), [&](std::size_t landmark) {
        RouteField field;
        field.search(mesh, std::span{places}.subspan(landmark, 1));
        for (std::size_t node = 0; node < bearings_.size(); ++node)
            bearings_[node][landmark] = static_cast<float>(std::min(ages, field.secondsFrom(NodeId::at(node))));
    });
}

RouteLandmarks::Bearings RouteLandmarks::bearingsOf(Spot spot, const NavMesh& mesh) const {
    const Graph& graph = mesh.graph();
    const double here = mesh.surface(spot.surface).along(spot.at);
    Bearings bearings;
    bearings.fill(static_cast<float>(ages));
    for (const Graph::Departure& departure : graph.departuresFrom(spot.surface)) {
        const auto seconds =
            static_cast<float>(graph.secondsTo(departure.window, spot.surface, here) + departure.seconds);
        for (std::size_t landmark = 0; landmark < bearings.size(); ++landmark)
            bearings[landmark] = std::min(bearings[landmark], seconds + bearings_[departure.to.index()][landmark]);
    }
    return bearings;
}

} // namespace ledgehound
