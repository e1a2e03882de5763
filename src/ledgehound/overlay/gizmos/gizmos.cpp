#include <ledgehound/audio/nearest_enemies.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/view/actors/crowd_lod.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// The enemies that get gizmos. Of a crowd, those are the inspected one and those that attack.
std::vector<const Enemy*> chooseEnemiesWithGizmos(const Camera& camera, const GizmoContext& context) {
    constexpr std::size_t most = 128;
    const State& state = context.state();
    std::vector<const Enemy*> featured;
    if (context.showsAllEnemies) {
        CrowdLod crowdLod;
        crowdLod.classifyVisibleEnemies(state, camera);
        featured = {crowdLod.fullDetailEnemies().begin(), crowdLod.fullDetailEnemies().end()};
        if (crowdLod.lowDetailAndHiddenEnemyCount() == 0)
            featured = NearestEnemySelector{most}.pick(state, camera.centre, [](const Enemy&) { return true; });
    }
    if (const Enemy* const inspected = state.find(context.selection.inspectedActor);
        inspected && std::ranges::count(featured, inspected) == 0)
        featured.insert(featured.begin(), inspected);
    return featured;
}

} // namespace

std::shared_ptr<const NavMesh> GizmoContext::mesh() const {
    if (!selection.navMeshArchetype.valid()) return nullptr;
    const Archetype& kind = simulation.content().kind(selection.navMeshArchetype);
    return kind.def->move.kind == LocomotionKind::Ground ? simulation.atlas().mesh(kind.profile) : nullptr;
}

void drawGizmos(GizmoSet shown, const GizmoPainter& painter, const GizmoContext& context, NavLinkArcCache& arcs) {
    const std::vector<const Enemy*> featured = chooseEnemiesWithGizmos(painter.camera(), context);
    const auto forEachEnemy = [&](Gizmo gizmo, void (*draw)(const GizmoPainter&, const GizmoContext&, const Enemy&)) {
        if (!shown.has(gizmo)) return;
        for (const Enemy* const enemy : featured)
            if (enemy->alive() || gizmo == Gizmo::StateLabels) draw(painter, context, *enemy);
    };
    if (shown.has(Gizmo::PhysicsShapes)) drawRigidBodies(painter, context);
    if (const auto mesh = context.mesh()) {
        if (shown.has(Gizmo::Links)) drawNavLinks(painter, mesh, arcs);
        if (shown.has(Gizmo::RidesTeleportsAndForbiddenAreas)) drawRidesTeleportsAndForbiddenAreas(painter, *mesh);
        if (shown.has(Gizmo::Reachability) && context.selection.lastGroundedPosition)
            drawReachability(painter, *mesh, *context.selection.lastGroundedPosition);
        else if (shown.has(Gizmo::NavSurfaces))
            drawNavSurfaces(painter, *mesh);
    }
    drawFlyingOrCrawlingNavMesh(shown, painter, context);
    forEachEnemy(Gizmo::Senses, drawSenseRadii);
    if (shown.has(Gizmo::Senses)) drawActivationZones(painter, context);
    forEachEnemy(Gizmo::Patrols, drawPatrolRoute);
    forEachEnemy(Gizmo::Paths, drawCurrentPath);
    forEachEnemy(Gizmo::SightRays, drawSightRay);
    if (shown.has(Gizmo::HitBoxes)) drawHitAndHurtBoxes(painter, context, featured);
    drawSelectionBrackets(painter, context);
    // Labels drawn first get their preferred position, and the state label must be right above the head.
    forEachEnemy(Gizmo::StateLabels, drawStateLabel);
    forEachEnemy(Gizmo::Attacks, drawAttackRangeCircles);
}

} // namespace ledgehound
