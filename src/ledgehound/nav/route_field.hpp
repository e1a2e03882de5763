#pragma once

#include <ledgehound/nav/mesh.hpp>

namespace ledgehound {

/// A part of a surface where a route may end.
struct Terminus {
    SurfaceId surface;
    Range along;
};

/// What to do next from some spot.
struct Advice {
    /// Until the end of the route.
    double seconds = 0;
    /// Not valid when the route ends on this surface.
    LinkId link;
    /// The coordinate to make for: the link's take-off, or the route's end.
    double along = 0;
};

/// The time from everywhere to a goal, by one search backward from it. It serves every chaser of that goal.
class RouteField {
public:
    /// So that no later search on this mesh allocates.
    void reserveFor(const NavMesh& mesh);
    void search(const NavMesh& mesh, std::span<const Terminus> goal, LinkId avoided = {});

    /// Empty if no route leads to the goal. `mesh` must be the one that was searched.
    std::optional<Advice> adviceAt(const NavMesh& mesh, Spot spot) const;

private:
    void offer(const Graph& graph, Graph::Nodes nodes, Range along, double seconds);

    std::vector<Terminus> goal_;
    LinkId avoided_;
    std::vector<double> seconds_;
    std::vector<std::pair<double, std::int32_t>> open_;
};

} // namespace ledgehound
