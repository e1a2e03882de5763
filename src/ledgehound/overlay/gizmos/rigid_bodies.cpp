#include <ledgehound/core/rotation.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/gizmos/strokes.hpp>

namespace ledgehound {
namespace {

void drawRigidShape(const GizmoPainter& painter, RigidShape shape, Vec2 size, Vec2 centre, double angle,
                    const GizmoStroke& stroke) {
    const Vec2 rotation = rotationByDegrees(angle / radians(1));
    const double radius = std::min(size.x, size.y) / 2;
    // A line from the centre shows how it has turned.
    painter.line(centre, centre + rotation * radius, stroke);
    if (shape == RigidShape::Circle) return painter.circle(centre, radius, stroke);
    InlineVector<Vec2, 5> outline;
    for (const Vec2 corner : Box::fromCentre({}, size).corners()) outline.push(centre + rotate(corner, rotation));
    outline.push(outline[0]);
    painter.path(outline, stroke);
}

void drawChainJoints(const GizmoPainter& painter, Vec2 anchor, std::span<const ChainLink> links, Vec2 end) {
    std::vector<Vec2> points{anchor};
    for (const ChainLink& link : links) points.push_back(link.position);
    points.push_back(end);
    painter.path(points, strokes::rigidJoint);
    for (const Vec2 point : points) painter.dot(point, strokes::rigidJoint.color, 2.5F);
}

} // namespace

void drawRigidBodies(const GizmoPainter& painter, const GizmoContext& context) {
    const State& state = context.state();
    for (const Prop& prop : state.props.all) {
        const RigidMotion& motion = prop.rigidMotion;
        if (!painter.isVisible(prop.body.box().expanded(prop.chain ? prop.chain->length : 0))) continue;
        const EnemyDef& def = context.simulation.content().data().enemy(prop.kind);
        drawRigidShape(painter, def.prop.shape, def.body.size, motion.position, motion.angle,
                       prop.isAwake() ? strokes::awakeBody : strokes::sleepingBody);
        if (prop.chain)
            drawChainJoints(painter, prop.chain->anchor, motion.links,
                            motion.position +
                                rotate(prop.chain->attachment, rotationByDegrees(motion.angle / radians(1))));
        for (const ContactImpulse& contact : prop.contacts) painter.dot(contact.point, strokes::rigidContact.color);
    }
    for (const Projectile& shot : state.projectiles) {
        if (!shot.isRigid()) continue;
        drawRigidShape(painter, shot.size == Vec2{} ? RigidShape::Circle : RigidShape::Box, shot.halfSize() * 2,
                       shot.position, shot.rigid.angle, strokes::awakeBody);
        if (const Actor* const owner = shot.rigid.links.empty() ? nullptr : state.findActor(shot.owner))
            drawChainJoints(painter, owner->body.centre() + shot.ownerOffset, shot.rigid.links, shot.position);
    }
}

} // namespace ledgehound
