#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/physics/debris.hpp>

namespace ledgehound {
namespace {

template <class Actor> void drawBoxesOf(const Pen& pen, const Subject& subject, const Actor& actor) {
    if (!actor.alive()) return;
    const Body body = subject.bodyOf(actor);
    pen.box(body.box(), strokes::hurtBox);
    const std::optional<Cast>& cast = actor.arsenal.cast;
    if (!cast || cast->part == AttackPart::Recovery) return;
    const Stroke& stroke = cast->striking() ? strokes::hitBox : strokes::comingHit;
    if (const auto shape = hitShapeOf(cast->technique, body, actor.facing))
        pen.box(shape->bounds(), stroke, std::min(shape->radius, shape->bounds().size().x / 2));
}

} // namespace

void drawBoxes(const Pen& pen, const Subject& subject, std::span<const Enemy* const> enemies) {
    drawBoxesOf(pen, subject, subject.state().player);
    for (const Enemy* const enemy : enemies) {
        drawBoxesOf(pen, subject, *enemy);
        if (enemy->alive() && subject.simulation.defOf(*enemy).body.contact.damage > 0)
            pen.box(subject.bodyOf(*enemy).box(), strokes::hitBox.faded(0.6));
    }
    for (const Projectile& shot : subject.state().projectiles)
        pen.circle(lerp(shot.previous, shot.position, subject.blend), shot.radius, strokes::hitBox);
}

void drawShapes(const Pen& pen, const Debris& debris) {
    for (const std::vector<Vec2>& outline : debris.outlines()) pen.path(outline, strokes::shape);
}

} // namespace ledgehound
