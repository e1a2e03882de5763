#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {

void drawSenseRadii(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy) {
    const SensesDef& senses = context.simulation.getEnemyDef(enemy).senses;
    const Vec2 centre = context.interpolatedBody(enemy).centre();
    const double opacity = 0.85 * context.gizmoOpacity(enemy);
    painter.circle(centre, senses.chaseRadius, strokes::chaseRadius.withOpacityScaledBy(opacity));
    if (senses.effectiveVisionRadius() > senses.chaseRadius)
        painter.circle(centre, senses.effectiveVisionRadius(), strokes::visionRadius.withOpacityScaledBy(opacity));
    painter.circle(centre, senses.effectiveLoseRadius(), strokes::loseTargetRadius.withOpacityScaledBy(opacity));
    if (senses.leashRadius > 0) {
        const GizmoStroke leash = strokes::leashRadius.withOpacityScaledBy(opacity);
        painter.circle(enemy.fsm.home, senses.leashRadius, leash);
        painter.dot(enemy.fsm.home, leash.color);
    }
}

void drawActivationZones(const GizmoPainter& painter, const GizmoContext& context) {
    const std::vector<SpawnSlot>& spawnSlots = context.state().spawnSlots;
    for (std::size_t index = 0; index < spawnSlots.size(); ++index) {
        const EnemyPlacement& actor = context.simulation.content().room().actors[index];
        const bool waits = spawnSlots[index].spawnState == SpawnState::Asleep ||
                           spawnSlots[index].spawnState == SpawnState::WaitingForPlayer;
        if (!waits || actor.zone.empty()) continue;
        const Box zone = actor.activationZoneBox();
        painter.box(zone, strokes::activationZone);
        painter.label({zone.centre().x, zone.max.y}, "wakes " + actor.id, strokes::activationZone.color);
    }
}

void drawSightRay(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy) {
    const Awareness& awareness = enemy.awareness;
    if (!awareness.didCastSightRay) return;
    const Vec2 eyePosition = awareness.eyePosition;
    const Vec2 target = context.interpolatedBody(context.state().player).centre();
    const GizmoStroke stroke =
        (awareness.seesTarget ? strokes::sightClear : strokes::sightBlocked).withOpacityScaledBy(0.8);
    painter.line(eyePosition, target, stroke);
    painter.dot(eyePosition, stroke.color, 2);
    if (awareness.seesTarget) return;
    const TerrainMaterials blockers = context.simulation.getEnemyDef(enemy).senses.sightBlockers;
    if (const auto hit = context.simulation.atlas().terrain().raycast(eyePosition, target, blockers))
        painter.dot(hit->point, stroke.color, 4);
}

} // namespace ledgehound
