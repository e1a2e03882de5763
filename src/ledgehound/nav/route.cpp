#include <ledgehound/nav/ground/link_validator.hpp>
#include <ledgehound/nav/route.hpp>

namespace ledgehound {

std::optional<Route> extractRoute(SurfacePoint from, const RouteField& field, const NavMesh& mesh) {
    Route route;
    const auto add = [&](const RouteStep& step) {
        route.steps.push_back(step);
        route.seconds += step.seconds;
    };
    // Each link brings the goal nearer, so a route takes none twice.
    for (std::size_t taken = 0; taken <= mesh.links().size(); ++taken) {
        const auto nextStep = field.nextStepAt(mesh, from);
        if (!nextStep) break;
        const Surface& surface = mesh.surface(from.surface);
        const Vec2 end = surface.at(nextStep->along);
        if (const double tiles = std::abs(nextStep->along - surface.along(from.at)); tiles > contactEpsilon)
            add({{}, from.surface, from.at, end, tiles * mesh.graph().secondsPerTile(from.surface)});
        if (!nextStep->link.valid()) return route;
        const NavLink& link = mesh.link(nextStep->link);
        add({nextStep->link, from.surface, end, link.landing,
             linkCostSeconds(link, mesh.surfaceMap(), mesh.terrain())});
        from = {link.to, link.landing};
    }
    return std::nullopt;
}

std::string_view moveNameOf(const RouteStep& step, const NavMesh& mesh) {
    if (step.link.valid()) return nameOf(mesh.link(step.link).reportedKind());
    return mesh.surface(step.surface).kind == SurfaceKind::Ladder ? "climb" : "walk";
}

std::variant<Route, RouteFailure> findRoute(const NavMesh& mesh, Vec2 from, Vec2 to) {
    const auto start = mesh.surfaceMap().floorBelow(from);
    const auto end = mesh.surfaceMap().floorBelow(to);
    if (!start || !end) return RouteFailure::NoFloorBelowEndpoint;
    RouteField field;
    field.searchForSingleStart(*start, mesh, std::array{GoalSpan{end->surface, {end->at.x, end->at.x}}});
    if (auto route = extractRoute(*start, field, mesh)) return *std::move(route);
    return RouteFailure::NoConnectingLinks;
}

std::vector<SurfaceReachability> computeSurfaceReachability(SurfaceId start, const NavMesh& mesh) {
    const NavGraph& graph = mesh.graph();
    std::vector access(mesh.surfaces().size(), SurfaceReachability::Unreachable);
    for (std::vector open{start}; !open.empty();) {
        const SurfaceId surface = open.back();
        open.pop_back();
        if (access[surface.index()] != SurfaceReachability::Unreachable) continue;
        access[surface.index()] = graph.islandIndex(surface) == graph.islandIndex(start)
                                      ? SurfaceReachability::Reachable
                                      : SurfaceReachability::OneWay;
        for (const NavGraph::OutgoingLink& departure : graph.outgoingLinks(surface))
            open.push_back(mesh.link(departure.link).to);
    }
    return access;
}

std::vector<Vec2> computeFeetPath(const NavMesh& mesh, const Route& route) {
    std::vector<Vec2> path;
    for (const RouteStep& step : route.steps) {
        const Surface& surface = mesh.surface(step.surface);
        path.push_back(step.from);
        if (step.link.valid()) {
            CollisionQuery collision{mesh.terrain(), 1};
            simulateLinkFromRest(mesh.link(step.link), surface.along(step.from), mesh.surfaceMap(), mesh.profile(),
                                 collision, &path);
        } else {
            const Range span = Box::fromCorners(step.from, step.to).xs().expanded(-contactEpsilon);
            const auto bends = path.end() - path.begin();
            std::ranges::copy_if(surface.points, std::back_inserter(path),
                                 [&](Vec2 point) { return span.contains(point.x); });
            if (step.to.x < step.from.x) std::reverse(path.begin() + bends, path.end());
        }
        path.push_back(step.to);
    }
    return path;
}

} // namespace ledgehound
