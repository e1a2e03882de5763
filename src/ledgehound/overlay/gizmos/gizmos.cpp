#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/view/crowd/billing.hpp>
#include <ledgehound/view/crowd/nearest.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// The enemies that get gizmos. Of a crowd, those are the inspected one and those that attack.
std::vector<const Enemy*> featuredBy(const Camera& camera, const Subject& subject) {
    constexpr std::size_t most = 128;
    const State& state = subject.state();
    Billing billing;
    billing.sort(state, camera);
    std::vector<const Enemy*> featured{billing.leads().begin(), billing.leads().end()};
    if (billing.crowdSize() == 0)
        featured = NearestEnemies{most}.pick(state, camera.centre, [](const Enemy&) { return true; });
    if (const Enemy* const inspected = state.find(subject.focus.actor);
        inspected && std::ranges::count(featured, inspected) == 0)
        featured.insert(featured.begin(), inspected);
    return featured;
}

} // namespace

std::shared_ptr<const NavMesh> Subject::mesh() const {
    if (!focus.kind.valid()) return nullptr;
    const Kind& kind = simulation.content().kind(focus.kind);
    return kind.def->move.kind == Locomotion::Ground ? simulation.atlas().mesh(kind.profile) : nullptr;
}

void drawGizmos(GizmoSet shown, const Pen& pen, const Subject& subject, const Debris& debris, LinkArcs& arcs) {
    const std::vector<const Enemy*> featured = featuredBy(pen.camera(), subject);
    const auto forEachEnemy = [&](Gizmo gizmo, void (*draw)(const Pen&, const Subject&, const Enemy&)) {
        if (!shown.has(gizmo)) return;
        for (const Enemy* const enemy : featured)
            if (enemy->alive() || gizmo == Gizmo::States) draw(pen, subject, *enemy);
    };
    // Thin lines are lost against a bright sky.
    if (!shown.empty()) pen.veil(thinned(ink::panel, 0.35));
    if (shown.has(Gizmo::Shapes)) drawShapes(pen, debris);
    if (const auto mesh = subject.mesh()) {
        if (shown.has(Gizmo::Links)) drawLinks(pen, mesh, arcs);
        if (shown.has(Gizmo::Fixtures)) drawFixtures(pen, *mesh);
        if (shown.has(Gizmo::Reach) && subject.focus.foothold)
            drawReach(pen, *mesh, *subject.focus.foothold);
        else if (shown.has(Gizmo::Surfaces))
            drawSurfaces(pen, *mesh);
    }
    drawOffGroundMesh(shown, pen, subject);
    forEachEnemy(Gizmo::Senses, drawSenses);
    if (shown.has(Gizmo::Senses)) drawZones(pen, subject);
    forEachEnemy(Gizmo::Patrols, drawPatrol);
    forEachEnemy(Gizmo::Paths, drawPath);
    forEachEnemy(Gizmo::Sight, drawSight);
    if (shown.has(Gizmo::Boxes)) drawBoxes(pen, subject, featured);
    drawSelection(pen, subject);
    // The first label to ask for a place gets it, and a state belongs right above its head.
    forEachEnemy(Gizmo::States, drawState);
    forEachEnemy(Gizmo::Attacks, drawAttackCircles);
}

} // namespace ledgehound
