#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/parts.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {
namespace {

/// Of the hits to come, one in so many ticks is drawn, so that a sweep does not fill in.
constexpr Tick forecastGizmoInterval = 4;

void drawHitShape(const GizmoPainter& painter, HitShape shape, Vec2 shift, const GizmoStroke& stroke) {
    shape.coreBox = shape.coreBox.translated(shift);
    if (!shape.isTurned())
        return painter.box(shape.bounds(), stroke, std::min(shape.radius, shape.bounds().size().x / 2));
    const auto [a, b, c, d] = shape.coreCorners();
    painter.path(std::array{a, b, c, d, a}, stroke);
}

void drawActorBoxes(const GizmoPainter& painter, const GizmoContext& context, const Actor& actor) {
    if (!actor.alive()) return;
    const Body body = context.interpolatedBody(actor);
    painter.box(body.box(), strokes::hurtBox.withOpacityScaledBy(actor.modifiers.intangible ? 0.3 : 1));
    const std::vector<PartDef>& parts = context.simulation.content().moveset(actor.kind).blocks.parts;
    for (PartId id{0}; id.index() < parts.size(); ++id.value)
        if (const PartDef& part = parts[id.index()]; actor.blocks.presentParts.has(id.value))
            painter.box(computePartBox(part, body, actor.facing, context.state().tick - 1),
                        part.contactDamageSpec.damage > 0 ? strokes::hitBox : strokes::hurtBox);
    const HitboxTrack* lastTrack = nullptr;
    for (const ForecastHit& hit : context.simulation.forecast(actor).hits) {
        const bool isOpen = hit.ticks.from == 0;
        const bool isFirstOfTrack = std::exchange(lastTrack, hit.track) != hit.track;
        if (isOpen || isFirstOfTrack || !hit.track->turns() || hit.ticks.from % forecastGizmoInterval == 0)
            drawHitShape(painter, hit.shape, body.position - actor.body.position,
                         isOpen ? strokes::hitBox : strokes::windupHitBox);
    }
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
        if (painter.isVisible(shot.sweptBounds()))
            drawHitShape(painter, shot.shape(), (shot.previousPosition - shot.position) * (1 - context.blend),
                         shot.startTick < context.state().tick ? strokes::hitBox : strokes::windupHitBox);
}

} // namespace ledgehound
