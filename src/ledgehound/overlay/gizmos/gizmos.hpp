#pragma once

#include <ledgehound/editor/selection.hpp>
#include <ledgehound/nav/route.hpp>
#include <ledgehound/overlay/gizmos/strokes.hpp>
#include <ledgehound/sim/simulation.hpp>

/// Debug drawing over the game. Gizmos show what the simulation decided, and never recompute it.
namespace ledgehound {

enum class Gizmo : std::uint8_t {
    Senses,
    Attacks,
    SightRays,
    Patrols,
    NavSurfaces,
    Links,
    RidesTeleportsAndForbiddenAreas,
    Reachability,
    Paths,
    HitBoxes,
    PhysicsShapes,
    StateLabels,
    HeroReach
};
constexpr auto enumValueNames(Gizmo) {
    return names("senses", "attacks", "sight", "patrols", "surfaces", "links", "fixtures", "reach", "paths", "boxes",
                 "shapes", "states", "hero");
}
using GizmoSet = EnumSet<Gizmo>;

inline constexpr GizmoSet defaultGizmos{Gizmo::Senses,
                                        Gizmo::Attacks,
                                        Gizmo::SightRays,
                                        Gizmo::Patrols,
                                        Gizmo::NavSurfaces,
                                        Gizmo::Links,
                                        Gizmo::RidesTeleportsAndForbiddenAreas,
                                        Gizmo::Paths,
                                        Gizmo::HitBoxes,
                                        Gizmo::StateLabels};

/// The simulation state and selection that the gizmos draw.
struct GizmoContext {
    const Simulation& simulation;
    const EditorSelection& selection;
    double blend = 1;
    /// Otherwise only the inspected enemy has gizmos.
    bool showsAllEnemies = false;

    const State& state() const { return simulation.state(); }
    /// An actor's body where the game draws it, between two ticks.
    Body interpolatedBody(const Actor& actor) const {
        Body body = actor.body;
        body.position = lerp(actor.previousPosition, body.position, blend);
        return body;
    }
    bool isInspected(const Enemy& enemy) const { return enemy.id == selection.inspectedActor; }
    /// The opacity of an enemy's gizmos: those of the inspected enemy, and of the kind being tuned, stand out.
    double gizmoOpacity(const Enemy& enemy) const {
        return isInspected(enemy) || enemy.kind == selection.tuningTarget.kind ? 1 : 0.35;
    }
    /// The navmesh of the selected kind, or null if that kind does not walk.
    std::shared_ptr<const NavMesh> mesh() const;
};

/// The arcs of one mesh's links. Each is simulated when it is first drawn.
class NavLinkArcCache {
public:
    std::span<const Vec2> getOrSimulateArc(const std::shared_ptr<const NavMesh>& mesh, LinkId link);

private:
    std::shared_ptr<const NavMesh> mesh_;
    std::vector<std::vector<Vec2>> arcs_;
};

void drawGizmos(GizmoSet shown, const GizmoPainter& painter, const GizmoContext& context, NavLinkArcCache& arcs);
/// Inside a menu: a toggle for each gizmo, and what its lines mean.
void drawGizmoMenu(GizmoSet& shown, bool& showsAllEnemies, const GizmoContext& context);

void drawSenseRadii(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy);
/// The activation zones that the player has yet to enter.
void drawActivationZones(const GizmoPainter& painter, const GizmoContext& context);
void drawSightRay(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy);
void drawAttackRangeCircles(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy);
void drawPatrolRoute(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy);
void drawCurrentPath(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy);
void drawNavSurfaces(const GizmoPainter& painter, const NavMesh& mesh);
void drawNavLinks(const GizmoPainter& painter, const std::shared_ptr<const NavMesh>& mesh, NavLinkArcCache& arcs);
/// Rides, teleports and forbidden areas.
void drawRidesTeleportsAndForbiddenAreas(const GizmoPainter& painter, const NavMesh& mesh);
/// Colours each surface by whether a body at `from` can get there, and back.
void drawReachability(const GizmoPainter& painter, const NavMesh& mesh, Vec2 from);
void drawReachability(const GizmoPainter& painter, const NavMesh& mesh, std::span<const SurfaceReachability> reach);
/// The mesh of the selected kind, if it flies or crawls.
void drawFlyingOrCrawlingNavMesh(GizmoSet shown, const GizmoPainter& painter, const GizmoContext& context);
void drawHitAndHurtBoxes(const GizmoPainter& painter, const GizmoContext& context,
                         std::span<const Enemy* const> enemies);
void drawRigidBodies(const GizmoPainter& painter, const GizmoContext& context);
void drawStateLabel(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy);
/// Marks the inspected enemy, and the one that a click would inspect.
void drawSelectionBrackets(const GizmoPainter& painter, const GizmoContext& context);

} // namespace ledgehound
