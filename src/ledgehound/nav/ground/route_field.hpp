#pragma once

#include <ledgehound/nav/mesh.hpp>

namespace ledgehound {

/// A part of a surface where a route may end.
struct GoalSpan {
    SurfaceId surface;
    Range along;
};

/// What to do next from some spot.
struct NextRouteStep {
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
    void search(const NavMesh& mesh, std::span<const GoalSpan> goal, LinkId avoidedLink = {});
    /// Gives the same next steps as `search`, but searches only as far as each question needs. So, unlike a searched
    /// field, it cannot be asked by two threads at once.
    void beginLazySearch(const NavMesh& mesh, std::span<const GoalSpan> goal, LinkId avoidedLink = {});
    /// Searches straight toward `start`. Only the next steps along the route from there are optimal.
    void searchForSingleStart(SurfacePoint start, const NavMesh& mesh, std::span<const GoalSpan> goal);

    /// Empty if no route leads to the goal. `mesh` must be the one that was searched.
    std::optional<NextRouteStep> nextStepAt(const NavMesh& mesh, SurfacePoint spot) const;
    /// After `search`. Infinite if no route leads to the goal.
    double secondsToGoalFrom(NavNodeId node) const { return secondsToGoal_[node.index()]; }

private:
    template <class Heuristic> struct Search;

    NextRouteStep bestKnownStep(const NavGraph& graph, SurfaceId surface, double here) const;

    std::vector<GoalSpan> goalSpans_;
    LinkId avoidedLink_;
    mutable std::vector<double> secondsToGoal_;
    /// A heap of the nodes not yet settled.
    mutable std::vector<std::pair<double, std::int32_t>> openHeap_;
};

} // namespace ledgehound
