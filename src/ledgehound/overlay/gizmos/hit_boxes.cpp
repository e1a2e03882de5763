#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/physics/debris.hpp>

namespace ledgehound {
namespace {

template <class Actor>
void drawActorBoxes(const GizmoPainter& painter, const GizmoContext& context, const Actor& actor) {
    if (!actor.alive()) return;
    const Body body = context.interpolatedBody(actor);
    painter.box(body.box(), strokes::hurtBox);
    const std::optional<AbilityCast>& cast = actor.abilityState.cast;
    if (!cast || cast->part == AttackPhase::Recovery) return;
    const GizmoStroke& stroke = cast->isHitboxActive() ? strokes::hitBox : strokes::windupHitBox;
    if (const auto shape = computeHitShape(cast->params, body, actor.facing))
        painter.box(shape->bounds(), stroke, std::min(shape->radius, shape->bounds().size().x / 2));
}

} // namespace

void drawHitAndHurtBoxes(const GizmoPainter& painter, const GizmoContext& context,
                         std::span<const Enemy* const> enemies) {
    drawActorBoxes(painter, context, context.state().player);
    for (const Enemy* const enemy : enemies) {
        drawActorBoxes(painter, context, *enemy);
        if (enemy->alive() && context.simulation.getEnemyDef(*enemy).body.contactDamageSpec.damage > 0)
            painter.box(context.interpolatedBody(*enemy).box(), strokes::hitBox.withOpacityScaledBy(0.6));
    }
    for (const Projectile& shot : context.state().projectiles)
        painter.circle(lerp(shot.previousPosition, shot.position, context.blend), shot.radius, strokes::hitBox);
}

void drawPhysicsShapes(const GizmoPainter& painter, const Debris& debris) {
    for (const std::vector<Vec2>& outline : debris.collisionOutlines()) painter.path(outline, strokes::physicsShape);
}

} // namespace ledgehound
