#include <ledgehound/combat/shots/rigid_shot.hpp>

namespace ledgehound {
namespace {

/// A chain that is reeled in gets shorter during this last part of its shot's life.
constexpr double reelingFraction = 0.4;

double computeChainLength(const Projectile& shot) {
    const double left = 1 - 1.0 * shot.motion.age / std::max(1, shot.expiryTick - shot.startTick);
    return shot.rigid.chainLength * (shot.rigid.reelsIn ? Range{0, 1}.clamp(left / reelingFraction) : 1);
}

Vec2 computeWhirledVelocity(const Projectile& shot, Vec2 anchor) {
    const Motion& motion = shot.motion;
    const Vec2 outward = normalized(shot.position - anchor);
    if (motion.maxSpeed > 0 && length(motion.velocity) >= motion.maxSpeed) return motion.velocity;
    return motion.velocity + Vec2{-outward.y, outward.x} * (shot.rigid.whirl * secondsPerTick);
}

} // namespace

RigidBody makeRigidBody(Projectile& shot, std::optional<Vec2> ownerCentre) {
    RigidBody body{.key = shot.serial,
                   .params = {.shape = shot.size == Vec2{} ? RigidShape::Circle : RigidShape::Box,
                              .size = shot.halfSize() * 2,
                              .mass = shot.rigid.mass,
                              .rollingFriction = shot.motion.friction,
                              .bounce = shot.motion.bounciness,
                              .gravity = shot.motion.gravity},
                   .motion = {shot.position, shot.motion.velocity, shot.rigid.angle, shot.rigid.spin,
                              std::move(shot.rigid.links)}};
    if (shot.ownerLink != OwnerLink::Chained || !ownerCentre) return body;
    const Vec2 anchor = *ownerCentre + shot.ownerOffset;
    body.params.chain = {anchor, computeChainLength(shot)};
    body.motion.velocity = computeWhirledVelocity(shot, anchor);
    return body;
}

void applyRigidStep(Projectile& shot, RigidBody& body) {
    shot.previousPosition = std::exchange(shot.position, body.motion.position);
    shot.motion.velocity = body.motion.velocity;
    if (body.motion.velocity != Vec2{}) shot.motion.direction = normalized(body.motion.velocity);
    ++shot.motion.age;
    shot.rigid.angle = body.motion.angle;
    shot.rigid.spin = body.motion.spin;
    shot.rigid.links = std::move(body.motion.links);
}

} // namespace ledgehound
