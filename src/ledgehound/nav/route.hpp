#pragma once

#include <ledgehound/nav/ground/route_field.hpp>

#include <variant>

namespace ledgehound {

struct RouteStep {
    /// Not valid for a walk or a climb along `surface`.
    LinkId link;
    SurfaceId surface;
    Vec2 from;
    Vec2 to;
    double seconds = 0;
};

struct Route {
    double seconds = 0;
    std::vector<RouteStep> steps;
};

/// "walk", "climb", or the kind of its link.
std::string_view moveNameOf(const RouteStep& step, const NavMesh& mesh);

/// `diagnoseRoute` says more.
enum class RouteFailure : std::uint8_t { NoFloorBelowEndpoint, NoConnectingLinks };

/// The quickest way between two points, each of which counts as on the floor below it.
std::variant<Route, RouteFailure> findRoute(const NavMesh& mesh, Vec2 from, Vec2 to);

/// The route that a searched field gives from a spot, if it gives one.
std::optional<Route> extractRoute(SurfacePoint from, const RouteField& field, const NavMesh& mesh);

/// Whether a body can get to a surface and back, only there, or not at all.
enum class SurfaceReachability : std::uint8_t { Reachable, OneWay, Unreachable };
constexpr auto enumValueNames(SurfaceReachability) { return names("reachable", "no_way_back", "unreachable"); }
/// For each surface of the mesh, in order.
std::vector<SurfaceReachability> computeSurfaceReachability(SurfaceId start, const NavMesh& mesh);

/// The feet's path along a route, for drawing.
std::vector<Vec2> computeFeetPath(const NavMesh& mesh, const Route& route);

} // namespace ledgehound
