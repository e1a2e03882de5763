#pragma once

#include <ledgehound/nav/route_field.hpp>

#include <string>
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

struct Blocked {
    std::string why;
};

/// The quickest way between two points, each of which counts as on the floor below it.
std::variant<Route, Blocked> findRoute(const NavMesh& mesh, Vec2 from, Vec2 to);

/// The route that a searched field gives from a spot, if it gives one.
std::optional<Route> routeFrom(Spot from, const RouteField& field, const NavMesh& mesh);

/// The feet's path along a route, for drawing.
std::vector<Vec2> trace(const NavMesh& mesh, const Route& route);

} // namespace ledgehound
