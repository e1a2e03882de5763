#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {
namespace {

/// Lifts points off the floor, so that they do not hide the surfaces.
std::vector<Vec2> offsetPointsUpward(std::vector<Vec2> points, double height) {
    for (Vec2& point : points) point.y += height;
    return points;
}

} // namespace

void drawPatrolRoute(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy) {
    const GizmoStroke stroke = strokes::patrol.withOpacityScaledBy(std::max(context.gizmoOpacity(enemy), 0.6));
    const std::vector<Vec2> points = context.simulation.getPatrolPoints(enemy);
    constexpr double postHeight = 0.35;
    painter.path(offsetPointsUpward(points, postHeight), stroke);
    for (const Vec2 point : points) {
        const Vec2 top = point + Vec2{0, postHeight};
        painter.line(point, top, {stroke.color});
        painter.dot(top, stroke.color);
    }
}

void drawCurrentPath(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy) {
    if (!enemy.agent.moving()) return;
    const std::vector<Vec2> points = offsetPointsUpward(context.simulation.getEnemyPath(enemy), 0.15);
    if (points.size() < 2) return;
    const GizmoStroke stroke =
        (enemy.agent.pathFailed ? strokes::failedPath : strokes::path).withOpacityScaledBy(context.gizmoOpacity(enemy));
    painter.path(points, stroke);
    painter.dot(points.back(), stroke.color, 4);
}

} // namespace ledgehound
