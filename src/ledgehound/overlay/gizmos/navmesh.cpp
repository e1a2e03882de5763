#include <ledgehound/nav/route.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// In tiles: the minimum distance between an arc's points, and how near the mouse must be to highlight an arc.
constexpr double minArcPointSpacing = 0.3;
constexpr double linkHoverRadius = 0.3;
/// With more arcs than this in view they fade, so that the fight still shows through.
constexpr double maxUnfadedArcs = 25;

GizmoStroke chooseStroke(LinkKind kind) {
    switch (kind) {
    case LinkKind::Jump: return strokes::jumpLink;
    case LinkKind::Fall: return strokes::fallLink;
    case LinkKind::Drop: return strokes::dropLink;
    case LinkKind::Ride: return strokes::rideLink;
    case LinkKind::Teleport: return strokes::teleportLink;
    case LinkKind::AirJump: return strokes::airJumpLink;
    case LinkKind::WallJump:
    case LinkKind::WallClimb: return strokes::wallLink;
    default: return strokes::ladderLink;
    }
}

GizmoStroke chooseStroke(SurfaceKind kind) {
    if (kind == SurfaceKind::PlatformStop) return strokes::movingPlatform;
    return kind == SurfaceKind::Ladder ? strokes::ladderSurface : strokes::floorSurface;
}

bool isRideOrTeleport(const NavLink& link) { return link.kind == LinkKind::Ride || link.kind == LinkKind::Teleport; }

std::vector<Vec2> simplifyArc(const std::vector<Vec2>& points) {
    std::vector<Vec2> kept;
    for (const Vec2& point : points)
        if (kept.empty() || distance(kept.back(), point) >= minArcPointSpacing) kept.push_back(point);
    if (!kept.empty() && kept.back() != points.back()) kept.push_back(points.back());
    return kept;
}

/// The links that may be in view. An arc can rise above its ends, and curve out around a ledge.
std::vector<LinkId> findVisibleLinks(const GizmoPainter& painter, const NavMesh& mesh) {
    const Vec2 margin{mesh.profile().size.x + 2, mesh.profile().jumpHeight};
    std::vector<LinkId> found;
    for (std::size_t index = 0; index < mesh.links().size(); ++index) {
        const NavLink& link = mesh.links()[index];
        if (!isRideOrTeleport(link) && painter.isVisible(Box::fromCorners(link.start, link.landing).expanded(margin)))
            found.push_back(LinkId::at(index));
    }
    return found;
}

void drawLinkArc(const GizmoPainter& painter, std::span<const Vec2> arc, const GizmoStroke& stroke) {
    if (arc.size() < 2) return;
    painter.path(arc, stroke);
    painter.arrowhead(arc[arc.size() - 2], arc.back(), stroke.color);
}

void drawHoveredLink(const GizmoPainter& painter, const NavLink& link, std::span<const Vec2> arc, Vec2 pointer) {
    const Color color = chooseStroke(link.reportedKind()).color;
    drawLinkArc(painter, arc, {color, 2.5F});
    painter.dot(link.takeOffPoint, color);
    painter.label(pointer + Vec2{0, linkHoverRadius},
                  fmt::format("{} {:.2f} s", nameOf(link.reportedKind()), secondsIn(link.ticks)), color);
}

} // namespace

std::span<const Vec2> NavLinkArcCache::getOrSimulateArc(const std::shared_ptr<const NavMesh>& mesh, LinkId link) {
    if (mesh != mesh_) {
        mesh_ = mesh;
        arcs_.assign(mesh->links().size(), {});
    }
    std::vector<Vec2>& arc = arcs_[link.index()];
    if (arc.empty()) arc = simplifyArc(computeFeetPath(*mesh, mesh->link(link)));
    return arc;
}

void drawNavSurfaces(const GizmoPainter& painter, const NavMesh& mesh) {
    for (const Surface& surface : mesh.surfaces()) {
        const GizmoStroke stroke = chooseStroke(surface.kind).withOpacityScaledBy(0.8);
        painter.path(surface.points, stroke);
        painter.dot(surface.points.front(), stroke.color, 2.5F);
        painter.dot(surface.points.back(), stroke.color, 2.5F);
    }
}

void drawRidesTeleportsAndForbiddenAreas(const GizmoPainter& painter, const NavMesh& mesh) {
    for (const Edge& edge : mesh.terrain().edges())
        if (edge.material == TerrainMaterial::Forbidden) painter.line(edge.a, edge.b, strokes::forbiddenArea);
    // At the height of the body's middle, clear of the surfaces.
    const Vec2 lift{0, mesh.profile().size.y / 2};
    for (const NavLink& link : mesh.links())
        if (isRideOrTeleport(link))
            drawLinkArc(painter, std::array{link.start + lift, link.landing + lift}, chooseStroke(link.kind));
}

void drawReachability(const GizmoPainter& painter, const NavMesh& mesh, Vec2 from) {
    if (const auto start = mesh.surfaceMap().floorBelow(from))
        drawReachability(painter, mesh, computeSurfaceReachability(start->surface, mesh));
}

void drawReachability(const GizmoPainter& painter, const NavMesh& mesh, std::span<const SurfaceReachability> reach) {
    constexpr std::array looks{strokes::reachable, strokes::reachableOneWay, strokes::unreachable};
    for (std::size_t index = 0; index < reach.size(); ++index)
        painter.path(mesh.surfaces()[index].points, looks[static_cast<std::size_t>(reach[index])]);
}

void drawNavLinks(const GizmoPainter& painter, const std::shared_ptr<const NavMesh>& mesh, NavLinkArcCache& arcs) {
    const std::vector<LinkId> links = findVisibleLinks(painter, *mesh);
    const double opacity =
        std::clamp(0.85 * std::sqrt(maxUnfadedArcs / static_cast<double>(links.size() + 1)), 0.25, 0.85);
    const std::optional<Vec2> pointer = painter.mouseWorldPosition();
    LinkId hovered;
    double nearest = linkHoverRadius;
    for (const LinkId id : links) {
        const std::span<const Vec2> arc = arcs.getOrSimulateArc(mesh, id);
        drawLinkArc(painter, arc, chooseStroke(mesh->link(id).reportedKind()).withOpacityScaledBy(opacity));
        if (!pointer) continue;
        for (const Vec2 point : arc)
            if (distance(point, *pointer) < nearest) {
                nearest = distance(point, *pointer);
                hovered = id;
            }
    }
    if (pointer && hovered.valid())
        drawHoveredLink(painter, mesh->link(hovered), arcs.getOrSimulateArc(mesh, hovered), *pointer);
}

} // namespace ledgehound
