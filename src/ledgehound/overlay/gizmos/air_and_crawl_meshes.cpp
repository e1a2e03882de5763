#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {
namespace {

/// Meshes store foot positions. They are drawn at the body's centre, so the margin is the same at opposite walls.
Vec2 feetToCentreOffset(Vec2 size) { return {0, size.y / 2}; }

void drawAirMesh(const GizmoPainter& painter, const AirMesh& mesh) {
    const auto line = [&](Vec2 from, Vec2 to, const GizmoStroke& stroke) {
        painter.line(from + feetToCentreOffset(mesh.size()), to + feetToCentreOffset(mesh.size()), stroke);
    };
    const GizmoStroke rim = strokes::floorSurface.withOpacityScaledBy(0.8);
    for (const AirCell& cell : mesh.cells())
        if (painter.isVisible(cell.bounds().expanded(mesh.size())))
            forEachBoundaryEdge(cell, mesh.portals(), [&](Vec2 from, Vec2 to) { line(from, to, rim); });
    for (const AirPortal& portal : mesh.portals())
        if (const auto [bottom, top] = portal.ends(); painter.isVisible(Box{bottom, top}.expanded(mesh.size())))
            line(bottom, top, GizmoStroke{rim.color, 1}.withOpacityScaledBy(0.3));
}

void drawCrawlMesh(GizmoSet shown, const GizmoPainter& painter, const CrawlMesh& mesh) {
    const Vec2 lift = feetToCentreOffset(mesh.profile().size);
    for (const CrawlNode& node : mesh.nodes())
        for (const CrawlConnection& connection : node.connections) {
            const Vec2 from = node.at + lift;
            const Vec2 to = mesh.nodes()[connection.to].at + lift;
            if (!painter.isVisible(Box::fromCorners(from, to))) continue;
            if (connection.edge.valid()) {
                if (shown.has(Gizmo::NavSurfaces) && mesh.edge(connection.edge).to == connection.to)
                    painter.line(from, to, strokes::floorSurface.withOpacityScaledBy(0.8));
            } else if (shown.has(Gizmo::Links)) {
                const GizmoStroke stroke = strokes::dropLink.withOpacityScaledBy(0.35);
                painter.line(from, to, stroke);
                painter.arrowhead(from, to, stroke.color);
            }
        }
}

} // namespace

void drawFlyingOrCrawlingNavMesh(GizmoSet shown, const GizmoPainter& painter, const GizmoContext& context) {
    if (!context.selection.navMeshArchetype.valid() || (!shown.has(Gizmo::NavSurfaces) && !shown.has(Gizmo::Links)))
        return;
    const Archetype& kind = context.simulation.content().kind(context.selection.navMeshArchetype);
    const NavWorld& navWorld = context.simulation.atlas();
    if (kind.flies() && shown.has(Gizmo::NavSurfaces)) drawAirMesh(painter, *navWorld.airMesh(kind.profile.size));
    if (kind.crawls()) drawCrawlMesh(shown, painter, *navWorld.crawlMesh(kind.profile));
}

} // namespace ledgehound
