#include "fixtures.hpp"

#include <ledgehound/nav/ground/ground_planner.hpp>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace ledgehound {
namespace {

/// The mesh's own nodes and edges in Boost's most compact graph, searched backward from the goal as the mesh is.
class BoostRoutes {
public:
    explicit BoostRoutes(const NavMesh& mesh) : seconds_(mesh.graph().nodeCount()) {
        const NavGraph& graph = mesh.graph();
        std::vector<std::pair<Vertex, Vertex>> ends;
        std::vector<Step> steps;
        for (Vertex to = 0; to < graph.nodeCount(); ++to) {
            const NavGraph::Node& node = graph.node(NavNodeId::at(to));
            places_.push_back(mesh.surface(node.surface).at(node.along));
            const auto join = [&](NavGraph::NodeRange nodes, Range along, double seconds) {
                for (NavNodeId from{nodes.first}; from.value < nodes.end; ++from.value) {
                    if (from.index() == to) continue;
                    ends.emplace_back(to, from.index());
                    steps.push_back({seconds + graph.secondsAlongSurfaceTo(along, graph.node(from).surface,
                                                                           graph.node(from).along)});
                }
            };
            join(graph.nodesNear(node.surface, {node.along, node.along}), {node.along, node.along}, 0);
            for (const NavGraph::IncomingLink& arrival : graph.incomingLinks(NavNodeId::at(to)))
                join(arrival.nearbyNodes, arrival.takeOffWindow, arrival.seconds);
        }
        graph_ = {boost::edges_are_sorted, ends.begin(), ends.end(), steps.begin(),
                  static_cast<Vertex>(graph.nodeCount())};
        for (std::size_t index = 0; index < ends.size(); ++index) {
            const Vec2 way = places_[ends[index].first] - places_[ends[index].second];
            topSpeed_.x = std::max(topSpeed_.x, std::abs(way.x) / steps[index].seconds);
            topSpeed_.y = std::max(topSpeed_.y, way.y / steps[index].seconds);
        }
        next_.resize(seconds_.size());
        ranks_.resize(seconds_.size());
        colours_.resize(seconds_.size());
    }

    Vec2 placeOf(NavNodeId node) const { return places_[node.index()]; }

    /// A*, guided by the distance at the graph's top speed across and up, whichever takes longer.
    double secondsBetween(NavNodeId from, NavNodeId to) {
        const auto estimate = [&](Vertex vertex) {
            const Vec2 way = places_[vertex] - placeOf(from);
            return std::max(std::abs(way.x) / topSpeed_.x, way.y / topSpeed_.y);
        };
        try {
            boost::astar_search(graph_, static_cast<Vertex>(to.index()), estimate,
                                boost::weight_map(get(&Step::seconds, graph_))
                                    .distance_map(seconds_.data())
                                    .predecessor_map(next_.data())
                                    .rank_map(ranks_.data())
                                    .color_map(colours_.data())
                                    .visitor(StopAt{{}, static_cast<Vertex>(from.index())}));
        } catch (const Arrived&) {
            return seconds_[from.index()];
        }
        return std::numeric_limits<double>::infinity();
    }

private:
    using Vertex = std::uint32_t;
    struct Step {
        double seconds = 0;
    };
    using Steps = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step, boost::no_property,
                                                     Vertex, Vertex>;
    /// Throwing is how Boost.Graph's manual ends a search.
    struct Arrived : std::exception {};
    struct StopAt : boost::default_astar_visitor {
        Vertex goal = 0;

        void examine_vertex(Vertex vertex, const Steps& /*graph*/) const { // NOLINT(readability-identifier-naming)
            if (vertex == goal) throw Arrived{};
        }
    };

    Steps graph_;
    std::vector<Vec2> places_;
    Vec2 topSpeed_;
    std::vector<double> seconds_;
    std::vector<double> ranks_;
    std::vector<Vertex> next_;
    std::vector<boost::default_color_type> colours_;
};

/// Random nodes on floors, each of which can be reached from all the others.
std::vector<NavNodeId> someNodes(std::size_t count) {
    const NavMesh& mesh = *largeLevelFixture().mesh;
    const NavGraph& graph = mesh.graph();
    const std::int32_t island =
        graph.islandIndex(mesh.surfaceMap().floorBelow(largeLevelFixture().middle).value().surface);
    Random random{4};
    std::vector<NavNodeId> nodes;
    while (nodes.size() < count) {
        const NavNodeId id{random.intBetween(0, static_cast<int>(graph.nodeCount()) - 1)};
        const SurfaceId surface = graph.node(id).surface;
        if (graph.islandIndex(surface) == island && mesh.surface(surface).kind == SurfaceKind::Floor)
            nodes.push_back(id);
    }
    return nodes;
}

SurfacePoint spotOf(NavNodeId id) {
    const NavGraph::Node& node = largeLevelFixture().mesh->graph().node(id);
    return {node.surface, largeLevelFixture().mesh->surface(node.surface).at(node.along)};
}

GoalSpan goalSpanAt(SurfacePoint spot) { return {spot.surface, {spot.at.x, spot.at.x}}; }

void reportDifference(benchmark::State& state, std::span<const double> ours, std::span<const double> peers) {
    double worst = 0;
    for (std::size_t index = 0; index < ours.size(); ++index)
        worst = std::max(worst, std::abs(ours[index] - peers[index]));
    state.counters["worst_cost_gap_s"] = worst;
}

/// Between random places. Ours also lists each route's steps.
void findOneRoute(benchmark::State& state) {
    constexpr std::size_t routes = 500;
    const NavMesh& mesh = *largeLevelFixture().mesh;
    const std::vector<NavNodeId> nodes = someNodes(routes + 1);
    BoostRoutes peer{mesh};
    Stopwatch preparing;
    preparing.time([&] { benchmark::DoNotOptimize(RouteLandmarks{mesh}); });
    mesh.landmarks();

    std::vector<double> ours(routes);
    std::vector<double> peers(routes);
    const auto findOurs = [&] {
        for (std::size_t index = 0; index < routes; ++index) {
            const SurfacePoint from = spotOf(nodes[index]);
            RouteField field;
            field.searchForSingleStart(from, mesh, std::array{goalSpanAt(spotOf(nodes[index + 1]))});
            benchmark::DoNotOptimize(extractRoute(from, field, mesh));
            ours[index] = field.nextStepAt(mesh, from).value().seconds;
        }
    };
    compareWithReference(state, routes, findOurs, [&] {
        for (std::size_t index = 0; index < routes; ++index)
            peers[index] = peer.secondsBetween(nodes[index], nodes[index + 1]);
    });
    reportDifference(state, ours, peers);
    state.counters["landmarks_ms"] = 1000 * preparing.last();
}
BENCHMARK(findOneRoute)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);

enum class Wanted : std::uint8_t { NextRouteStep, EveryStep };

/// With a new planner each time, so that nothing is remembered. A chaser in the game asks only for its next step.
void routeChasers(benchmark::State& state, Wanted wanted) {
    constexpr std::size_t chasers = 1000;
    const NavMesh& mesh = *largeLevelFixture().mesh;
    const std::vector<NavNodeId> nodes = someNodes(chasers);
    BoostRoutes peer{mesh};
    std::size_t target = 0;
    std::vector<double> ours(chasers);
    std::vector<double> peers(chasers);
    const auto findOurs = [&] {
        GroundPlanner planner;
        const NavGoal goal{peer.placeOf(nodes[++target])};
        for (std::size_t index = 0; index < chasers; ++index) {
            const SurfacePoint from = spotOf(nodes[index]);
            const RouteField& field = *planner.plan(mesh, {}, from, goal).field;
            ours[index] = field.nextStepAt(mesh, from).value().seconds;
            if (wanted == Wanted::EveryStep) benchmark::DoNotOptimize(extractRoute(from, field, mesh));
        }
    };
    compareWithReference(state, chasers, findOurs, [&] {
        for (std::size_t index = 0; index < chasers; ++index)
            peers[index] = peer.secondsBetween(nodes[index], nodes[target]);
    });
    reportDifference(state, ours, peers);
}
BENCHMARK_CAPTURE(routeChasers, nextStep, Wanted::NextRouteStep)
    ->Iterations(10)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(routeChasers, everyStep, Wanted::EveryStep)
    ->Iterations(10)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehound
