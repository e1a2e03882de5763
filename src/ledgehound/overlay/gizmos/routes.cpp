#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {
namespace {

/// Off the floor, where the surfaces are drawn.
std::vector<Vec2> raised(std::vector<Vec2> points, double height) {
    for (Vec2& point : points) point.y += height;
    return points;
}

} // namespace

void drawPatrol(const Pen& pen, const Subject& subject, const Enemy& enemy) {
    const Stroke stroke = strokes::patrol.faded(std::max(subject.emphasis(enemy), 0.6));
    const std::vector<Vec2> points = subject.simulation.patrolOf(enemy);
    constexpr double postHeight = 0.35;
    pen.path(raised(points, postHeight), stroke);
    for (const Vec2 point : points) {
        const Vec2 top = point + Vec2{0, postHeight};
        pen.line(point, top, {stroke.color});
        pen.dot(top, stroke.color);
    }
}

void drawPath(const Pen& pen, const Subject& subject, const Enemy& enemy) {
    if (!enemy.agent.moving()) return;
    const std::vector<Vec2> points = raised(subject.simulation.pathOf(enemy), 0.15);
    if (points.size() < 2) return;
    const Stroke stroke = (enemy.agent.pathFailed ? strokes::failedPath : strokes::path).faded(subject.emphasis(enemy));
    pen.path(points, stroke);
    pen.dot(points.back(), stroke.color, 4);
}

} // namespace ledgehound
