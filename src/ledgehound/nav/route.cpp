#include <ledgehound/nav/prover.hpp>
#include <ledgehound/nav/route.hpp>

namespace ledgehound {

std::optional<Route> routeFrom(Spot from, const RouteField& field, const NavMesh& mesh) {
    Route route;
    const auto add = [&](const RouteStep& step) {
        route.steps.push_back(step);
        route.seconds += step.seconds;
    };
    // Each link brings the goal nearer, so a route takes none twice.
    for (std::size_t taken = 0; taken <= mesh.links().size(); ++taken) {
        const auto advice = field.adviceAt(mesh, from);
        if (!advice) break;
        const Surface& surface = mesh.surface(from.surface);
        const Vec2 end = surface.at(advice->along);
        if (const double tiles = std::abs(advice->along - surface.along(from.at)); tiles > touching)
            add({{}, from.surface, from.at, end, tiles * mesh.graph().paceOn(from.surface)});
        if (!advice->link.valid()) return route;
        const Link& link = mesh.link(advice->link);
        add({advice->link, from.surface, end, link.landing, secondsOf(link, mesh.map(), mesh.terrain())});
        from = {link.to, link.landing};
    }
    return std::nullopt;
}

std::variant<Route, Blocked> findRoute(const NavMesh& mesh, Vec2 from, Vec2 to) {
    const auto start = mesh.map().below(from);
    const auto end = mesh.map().below(to);
    if (!start || !end) return Blocked::NoFloor;
    RouteField field;
    field.searchFrom(*start, mesh, std::array{Terminus{end->surface, {end->at.x, end->at.x}}});
    if (auto route = routeFrom(*start, field, mesh)) return *std::move(route);
    return Blocked::NoLinks;
}

std::vector<Access> accessFrom(SurfaceId start, const NavMesh& mesh) {
    const Graph& graph = mesh.graph();
    std::vector access(mesh.surfaces().size(), Access::Unreachable);
    for (std::vector open{start}; !open.empty();) {
        const SurfaceId surface = open.back();
        open.pop_back();
        if (access[surface.index()] != Access::Unreachable) continue;
        access[surface.index()] = graph.islandOf(surface) == graph.islandOf(start) ? Access::Reachable : Access::OneWay;
        for (const Graph::Departure& departure : graph.departuresFrom(surface))
            open.push_back(mesh.link(departure.link).to);
    }
    return access;
}

std::vector<Vec2> trace(const NavMesh& mesh, const Route& route) {
    std::vector<Vec2> path;
    for (const RouteStep& step : route.steps) {
        const Surface& surface = mesh.surface(step.surface);
        path.push_back(step.from);
        if (step.link.valid()) {
            Surroundings around{mesh.terrain(), 1};
            flyFromRest(mesh.link(step.link), surface.along(step.from), mesh.map(), mesh.profile(), around, &path);
        } else {
            const Range span = Box::spanning(step.from, step.to).xs().grown(-touching);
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
