#include <ledgehound/nav/route.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// In tiles: the least distance between an arc's points, and how near the mouse must be to light one.
constexpr double arcStep = 0.3;
constexpr double hoverRadius = 0.3;
/// With more arcs than this in view they fade, so that the fight still shows through.
constexpr double comfortableArcs = 25;

Stroke strokeOf(LinkKind kind) {
    switch (kind) {
    case LinkKind::Jump: return strokes::jump;
    case LinkKind::Fall: return strokes::fall;
    case LinkKind::Drop: return strokes::drop;
    case LinkKind::Ride: return strokes::ride;
    case LinkKind::Teleport: return strokes::teleport;
    default: return strokes::ladderLink;
    }
}

Stroke strokeOf(SurfaceKind kind) {
    if (kind == SurfaceKind::Deck) return strokes::deck;
    return kind == SurfaceKind::Ladder ? strokes::ladder : strokes::floor;
}

bool usesFixture(const Link& link) { return link.kind == LinkKind::Ride || link.kind == LinkKind::Teleport; }

std::vector<Vec2> coarsened(const std::vector<Vec2>& points) {
    std::vector<Vec2> kept;
    for (const Vec2& point : points)
        if (kept.empty() || distance(kept.back(), point) >= arcStep) kept.push_back(point);
    if (!kept.empty() && kept.back() != points.back()) kept.push_back(points.back());
    return kept;
}

/// The links that may be in view. An arc can rise above its ends, and swing out round a lip.
std::vector<LinkId> linksInView(const Pen& pen, const NavMesh& mesh) {
    const Vec2 margin{mesh.profile().size.x + 2, mesh.profile().jumpHeight};
    std::vector<LinkId> found;
    for (std::size_t index = 0; index < mesh.links().size(); ++index) {
        const Link& link = mesh.links()[index];
        if (!usesFixture(link) && pen.sees(Box::spanning(link.start, link.landing).grown(margin)))
            found.push_back(LinkId::at(index));
    }
    return found;
}

void drawArc(const Pen& pen, std::span<const Vec2> arc, const Stroke& stroke) {
    if (arc.size() < 2) return;
    pen.path(arc, stroke);
    pen.arrowhead(arc[arc.size() - 2], arc.back(), stroke.color);
}

void drawHovered(const Pen& pen, const Link& link, std::span<const Vec2> arc, Vec2 pointer) {
    const Color color = strokeOf(link.kind).color;
    drawArc(pen, arc, {color, 2.5F});
    pen.dot(link.takeOff, color);
    pen.label(pointer + Vec2{0, hoverRadius}, fmt::format("{} {:.2f} s", nameOf(link.kind), secondsIn(link.ticks)),
              color);
}

} // namespace

std::span<const Vec2> LinkArcs::of(const std::shared_ptr<const NavMesh>& mesh, LinkId link) {
    if (mesh != mesh_) {
        mesh_ = mesh;
        arcs_.assign(mesh->links().size(), {});
    }
    std::vector<Vec2>& arc = arcs_[link.index()];
    if (arc.empty()) arc = coarsened(trace(*mesh, mesh->link(link)));
    return arc;
}

void drawSurfaces(const Pen& pen, const NavMesh& mesh) {
    for (const Surface& surface : mesh.surfaces()) {
        const Stroke stroke = strokeOf(surface.kind).faded(0.8);
        pen.path(surface.points, stroke);
        pen.dot(surface.points.front(), stroke.color, 2.5F);
        pen.dot(surface.points.back(), stroke.color, 2.5F);
    }
}

void drawFixtures(const Pen& pen, const NavMesh& mesh) {
    for (const Edge& edge : mesh.terrain().edges())
        if (edge.material == Material::Forbidden) pen.line(edge.a, edge.b, strokes::forbidden);
    // At the height of the body's middle, clear of the surfaces.
    const Vec2 lift{0, mesh.profile().size.y / 2};
    for (const Link& link : mesh.links())
        if (usesFixture(link)) drawArc(pen, std::array{link.start + lift, link.landing + lift}, strokeOf(link.kind));
}

void drawReach(const Pen& pen, const NavMesh& mesh, Vec2 from) {
    const auto start = mesh.map().below(from);
    if (!start) return;
    constexpr std::array looks{strokes::reachable, strokes::oneWayTrip, strokes::unreachable};
    const std::vector<Access> access = accessFrom(start->surface, mesh);
    for (std::size_t index = 0; index < access.size(); ++index)
        pen.path(mesh.surfaces()[index].points, looks[static_cast<std::size_t>(access[index])]);
}

void drawLinks(const Pen& pen, const std::shared_ptr<const NavMesh>& mesh, LinkArcs& arcs) {
    const std::vector<LinkId> links = linksInView(pen, *mesh);
    const double opacity =
        std::clamp(0.85 * std::sqrt(comfortableArcs / static_cast<double>(links.size() + 1)), 0.25, 0.85);
    const std::optional<Vec2> pointer = pen.pointer();
    LinkId hovered;
    double nearest = hoverRadius;
    for (const LinkId id : links) {
        const std::span<const Vec2> arc = arcs.of(mesh, id);
        drawArc(pen, arc, strokeOf(mesh->link(id).kind).faded(opacity));
        if (!pointer) continue;
        for (const Vec2 point : arc)
            if (distance(point, *pointer) < nearest) {
                nearest = distance(point, *pointer);
                hovered = id;
            }
    }
    if (pointer && hovered.valid()) drawHovered(pen, mesh->link(hovered), arcs.of(mesh, hovered), *pointer);
}

} // namespace ledgehound
