#pragma once

#include <ledgehound/overlay/focus.hpp>
#include <ledgehound/overlay/gizmos/strokes.hpp>
#include <ledgehound/sim/simulation.hpp>

/// What is drawn over the game. Gizmos show what the simulation decided, and work nothing out again.
namespace ledgehound {

class Debris;

enum class Gizmo : std::uint8_t {
    Senses,
    Attacks,
    Sight,
    Patrols,
    Surfaces,
    Links,
    Fixtures,
    Reach,
    Paths,
    Boxes,
    Shapes,
    States
};
constexpr auto namesOf(Gizmo) {
    return names("senses", "attacks", "sight", "patrols", "surfaces", "links", "fixtures", "reach", "paths", "boxes",
                 "shapes", "states");
}
using GizmoSet = EnumSet<Gizmo>;

inline constexpr GizmoSet defaultGizmos{Gizmo::Senses, Gizmo::Attacks,  Gizmo::Sight, Gizmo::Patrols, Gizmo::Surfaces,
                                        Gizmo::Links,  Gizmo::Fixtures, Gizmo::Paths, Gizmo::Boxes,   Gizmo::States};

/// The moment that the gizmos describe.
struct Subject {
    const Simulation& simulation;
    const Focus& focus;
    double blend = 1;

    const State& state() const { return simulation.state(); }
    /// An actor's body where the game draws it, between two ticks.
    template <class Actor> Body bodyOf(const Actor& actor) const {
        Body body = actor.body;
        body.position = lerp(actor.previous, body.position, blend);
        return body;
    }
    bool inspects(const Enemy& enemy) const { return enemy.id == focus.actor; }
    /// The opacity of an enemy's gizmos: those of the inspected enemy, and of the kind being tuned, stand out.
    double emphasis(const Enemy& enemy) const { return inspects(enemy) || enemy.kind == focus.owner.kind ? 1 : 0.35; }
    /// The navmesh in focus; null if that kind of enemy does not walk.
    std::shared_ptr<const NavMesh> mesh() const;
};

/// The arcs of one mesh's links, each flown when it is first drawn.
class LinkArcs {
public:
    std::span<const Vec2> of(const std::shared_ptr<const NavMesh>& mesh, LinkId link);

private:
    std::shared_ptr<const NavMesh> mesh_;
    std::vector<std::vector<Vec2>> arcs_;
};

void drawGizmos(GizmoSet shown, const Pen& pen, const Subject& subject, const Debris& debris, LinkArcs& arcs);

void drawSenses(const Pen& pen, const Subject& subject, const Enemy& enemy);
/// The activation zones that the player has yet to enter.
void drawZones(const Pen& pen, const Subject& subject);
void drawSight(const Pen& pen, const Subject& subject, const Enemy& enemy);
void drawAttackCircles(const Pen& pen, const Subject& subject, const Enemy& enemy);
void drawPatrol(const Pen& pen, const Subject& subject, const Enemy& enemy);
void drawPath(const Pen& pen, const Subject& subject, const Enemy& enemy);
void drawSurfaces(const Pen& pen, const NavMesh& mesh);
void drawLinks(const Pen& pen, const std::shared_ptr<const NavMesh>& mesh, LinkArcs& arcs);
/// Rides, teleports and forbidden areas.
void drawFixtures(const Pen& pen, const NavMesh& mesh);
/// Colours each surface by whether a body at `from` can get there, and back.
void drawReach(const Pen& pen, const NavMesh& mesh, Vec2 from);
/// The mesh of the kind in focus, if that flies or crawls.
void drawOffGroundMesh(GizmoSet shown, const Pen& pen, const Subject& subject);
void drawBoxes(const Pen& pen, const Subject& subject, std::span<const Enemy* const> enemies);
void drawShapes(const Pen& pen, const Debris& debris);
void drawState(const Pen& pen, const Subject& subject, const Enemy& enemy);
/// Marks the inspected enemy, and the one that a click would inspect.
void drawSelection(const Pen& pen, const Subject& subject);

} // namespace ledgehound
