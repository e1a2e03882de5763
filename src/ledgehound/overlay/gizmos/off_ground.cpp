#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {
namespace {

/// Meshes hold places for the feet. They are drawn for the body's middle, which is as far from every wall.
Vec2 liftOf(Vec2 size) { return {0, size.y / 2}; }

void drawAirMesh(const Pen& pen, const AirMesh& mesh) {
    const auto line = [&](Vec2 from, Vec2 to, const Stroke& stroke) {
        pen.line(from + liftOf(mesh.size()), to + liftOf(mesh.size()), stroke);
    };
    const Stroke rim = strokes::floor.faded(0.8);
    for (const AirCell& cell : mesh.cells())
        if (pen.sees(cell.bounds().grown(mesh.size())))
            forEachRim(cell, mesh.portals(), [&](Vec2 from, Vec2 to) { line(from, to, rim); });
    for (const Portal& portal : mesh.portals())
        if (const auto [bottom, top] = portal.ends(); pen.sees(Box{bottom, top}.grown(mesh.size())))
            line(bottom, top, Stroke{rim.color, 1}.faded(0.3));
}

void drawCrawlMesh(GizmoSet shown, const Pen& pen, const CrawlMesh& mesh) {
    const Vec2 lift = liftOf(mesh.profile().size);
    for (const Junction& junction : mesh.junctions())
        for (const Branch& branch : junction.branches) {
            const Vec2 from = junction.at + lift;
            const Vec2 to = mesh.junctions()[branch.to].at + lift;
            if (!pen.sees(Box::spanning(from, to))) continue;
            if (branch.strand.valid()) {
                if (shown.has(Gizmo::Surfaces) && mesh.strand(branch.strand).to == branch.to)
                    pen.line(from, to, strokes::floor.faded(0.8));
            } else if (shown.has(Gizmo::Links)) {
                const Stroke stroke = strokes::drop.faded(0.35);
                pen.line(from, to, stroke);
                pen.arrowhead(from, to, stroke.color);
            }
        }
}

} // namespace

void drawOffGroundMesh(GizmoSet shown, const Pen& pen, const Subject& subject) {
    if (!subject.focus.kind.valid() || (!shown.has(Gizmo::Surfaces) && !shown.has(Gizmo::Links))) return;
    const Kind& kind = subject.simulation.content().kind(subject.focus.kind);
    const Atlas& atlas = subject.simulation.atlas();
    if (kind.flies() && shown.has(Gizmo::Surfaces)) drawAirMesh(pen, *atlas.airMesh(kind.profile.size));
    if (kind.crawls()) drawCrawlMesh(shown, pen, *atlas.crawlMesh(kind.profile));
}

} // namespace ledgehound
