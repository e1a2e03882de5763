#include <ledgehound/nav/air/air_mesh.hpp>
#include <ledgehound/nav/crawl/crawl_mesh.hpp>
#include <ledgehound/nav/query/route_summary.hpp>
#include <ledgehound/nav/route.hpp>

namespace ledgehound {
namespace {

RouteSummary summarize(const Route& route, const NavMesh& mesh) {
    RouteSummary summary{route.seconds, computeFeetPath(mesh, route)};
    for (const RouteStep& step : route.steps)
        if (!step.link.valid() || mesh.link(step.link).reportedKind() != LinkKind::Ladder)
            summary.stepNames.push_back(moveNameOf(step, mesh));
    return summary;
}

std::optional<RouteSummary> summarize(const std::optional<WaypointPath>& path) {
    if (!path) return std::nullopt;
    RouteSummary summary{path->seconds};
    for (const WaypointSegment& step : path->steps) {
        if (summary.feetPath.empty()) summary.feetPath.push_back(step.from);
        summary.feetPath.push_back(step.to);
        if (summary.stepNames.empty() || summary.stepNames.back() != nameOf(step.kind))
            summary.stepNames.push_back(nameOf(step.kind));
    }
    return summary;
}

} // namespace

std::optional<RouteSummary> findRouteSummary(const NavWorld& navWorld, LocomotionKind locomotion,
                                             const AgentParams& profile, Vec2 from, Vec2 to) {
    if (locomotion == LocomotionKind::Air)
        return summarize(findRoute(*navWorld.airMesh(profile.size), profile.speed, from, to));
    if (locomotion == LocomotionKind::Crawl) return summarize(findRoute(*navWorld.crawlMesh(profile), from, to));
    const auto mesh = navWorld.mesh(profile);
    const auto found = findRoute(*mesh, from, to);
    const Route* const route = std::get_if<Route>(&found);
    return route ? std::optional{summarize(*route, *mesh)} : std::nullopt;
}

} // namespace ledgehound
