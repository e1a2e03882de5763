#pragma once

#include <ledgehound/editor/debug/reachability_query.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {

/// The "Why not?" tool, and the room's doors.
class NavigationPanel {
public:
    /// Makes `point` the goal until the next pin; with none, the goal follows the mouse.
    void pinRouteGoal(std::optional<Vec2> point) { pinnedGoal_ = point; }
    /// Runs the query for the goal, and draws the result in the viewport.
    void queryAndDrawRoute(const GizmoPainter& painter, const GizmoContext& context);
    /// True if it has changed the session's draft.
    bool draw(const Box& area, EditorSession& session, const GizmoContext& context);

private:
    bool drawQueryResult(EditorSession& session, const GizmoContext& context);

    ReachabilityQuery reachabilityQuery_;
    std::optional<Vec2> pinnedGoal_;
    /// The last goal. It stays while the mouse is outside the viewport.
    std::optional<Vec2> lastRouteGoal_;
    bool hasRouteQuery_ = false;
};

} // namespace ledgehound
