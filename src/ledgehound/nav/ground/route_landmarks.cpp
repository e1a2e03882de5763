#include <ledgehound/core/parallel.hpp>
#include <ledgehound/nav/ground/route_field.hpp>
#include <ledgehound/nav/ground/route_landmarks.hpp>

#include <limits>

namespace ledgehound {
namespace {

/// Means "no route". Unlike infinity, it can be subtracted from itself.
constexpr double unreachableSeconds = 1e12;

std::int32_t findLargestIsland(const NavMesh& mesh) {
    const NavGraph& graph = mesh.graph();
    std::vector<std::size_t> nodesOn(mesh.surfaces().size());
    for (std::size_t index = 0; index < graph.nodeCount(); ++index)
        ++nodesOn[static_cast<std::size_t>(graph.islandIndex(graph.node(NavNodeId::at(index)).surface))];
    return static_cast<std::int32_t>(std::ranges::max_element(nodesOn) - nodesOn.begin());
}

/// Nodes of the largest island, each as far as can be from those before it.
std::vector<GoalSpan> chooseLandmarks(const NavMesh& mesh, std::size_t count) {
    struct Candidate {
        NavGraph::Node node;
        Vec2 at;
        double clearance = std::numeric_limits<double>::infinity();
    };
    const NavGraph& graph = mesh.graph();
    const std::int32_t island = findLargestIsland(mesh);
    std::vector<Candidate> candidates;
    for (std::size_t index = 0; index < graph.nodeCount(); ++index)
        if (const NavGraph::Node& node = graph.node(NavNodeId::at(index)); graph.islandIndex(node.surface) == island)
            candidates.push_back({node, mesh.surface(node.surface).at(node.along)});

    std::vector<GoalSpan> chosen;
    while (chosen.size() < std::min(count, candidates.size())) {
        const Candidate next = *std::ranges::max_element(candidates, {}, &Candidate::clearance);
        chosen.push_back({next.node.surface, {next.node.along, next.node.along}});
        for (Candidate& other : candidates) other.clearance = std::min(other.clearance, distance(other.at, next.at));
    }
    return chosen;
}

} // namespace

RouteLandmarks::RouteLandmarks(const NavMesh& mesh) : landmarkTimesOfNode_(mesh.graph().nodeCount()) {
    const std::vector<GoalSpan> places = chooseLandmarks(mesh, LandmarkTimes{}.size());
    parallelFor(places.size(), [&](std::size_t landmark) {
        RouteField field;
        field.search(mesh, std::span{places}.subspan(landmark, 1));
        for (std::size_t node = 0; node < landmarkTimesOfNode_.size(); ++node)
            landmarkTimesOfNode_[node][landmark] =
                static_cast<float>(std::min(unreachableSeconds, field.secondsToGoalFrom(NavNodeId::at(node))));
    });
}

RouteLandmarks::LandmarkTimes RouteLandmarks::computeLandmarkTimes(SurfacePoint spot, const NavMesh& mesh) const {
    const NavGraph& graph = mesh.graph();
    const double here = mesh.surface(spot.surface).along(spot.at);
    LandmarkTimes landmarkTimes;
    landmarkTimes.fill(static_cast<float>(unreachableSeconds));
    for (const NavGraph::OutgoingLink& departure : graph.outgoingLinks(spot.surface)) {
        const auto seconds = static_cast<float>(
            graph.secondsAlongSurfaceTo(departure.takeOffWindow, spot.surface, here) + departure.seconds);
        for (std::size_t landmark = 0; landmark < landmarkTimes.size(); ++landmark)
            landmarkTimes[landmark] =
                std::min(landmarkTimes[landmark], seconds + landmarkTimesOfNode_[departure.to.index()][landmark]);
    }
    return landmarkTimes;
}

} // namespace ledgehound
