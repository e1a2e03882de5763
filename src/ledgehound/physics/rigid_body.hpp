#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/defs/actor/prop.hpp>
#include <ledgehound/physics/collision_query.hpp>

#include <optional>
#include <vector>

/// Rigid bodies as plain data, and the one function that moves them.
namespace ledgehound {

struct ChainLink {
    Vec2 position;
    Vec2 velocity;
};

struct RigidMotion {
    /// Of its centre.
    Vec2 position;
    Vec2 velocity;
    /// In radians, anticlockwise.
    double angle = 0;
    double spin = 0;
    /// From the anchor to the body. The first step with a chain makes them.
    std::vector<ChainLink> links;
};

/// The push at one point of contact in the last step. The next step starts from it, which is what lets a stack stand.
struct ContactImpulse {
    /// The key of the other body, or a number below 0 for terrain.
    std::int32_t other = 0;
    /// Box2D's name for the corner and the side that touch.
    std::uint32_t feature = 0;
    double normal = 0;
    double tangent = 0;
    Vec2 point;
};
using ContactImpulses = InlineVector<ContactImpulse, 12>;

struct RigidChain {
    Vec2 anchor;
    double length = 0;
    /// Where it is fixed to the body, from its centre.
    Vec2 attachment;
};

struct RigidParams {
    RigidShape shape = RigidShape::Box;
    Vec2 size;
    double mass = 1;
    double friction = 0.6;
    double rollingFriction = 0;
    double bounce = 0;
    double drag = 0;
    double gravity = 0;
    double maxFallSpeed = 100;
    std::optional<RigidChain> chain;
};

struct RigidBody {
    /// At least 0, and the same in each step. No two bodies have the same.
    std::int32_t key = 0;
    RigidParams params;
    RigidMotion motion;
    ContactImpulses contacts;
};

/// A collision in a step.
struct RigidImpact {
    /// Indices of bodies; none for terrain. Of two bodies, `body` was the faster.
    std::size_t body = 0;
    std::optional<std::size_t> other;
    /// It points toward `body`.
    Vec2 normal;
    double speed = 0;
};

/// Of the turned shape.
Box computeRigidBounds(RigidShape shape, Vec2 size, const RigidMotion& motion);

/// Everywhere that it and its chain can get to in the next step.
Box computeRigidReach(const RigidBody& body);

/// Moves the bodies to the end of the query's tick. Box2D's world is built anew from them and the terrain near them, so
/// the result depends on nothing else, and any number of threads may do this at once.
void stepRigidBodies(std::span<RigidBody> bodies, CollisionQuery& collision, std::vector<RigidImpact>& impacts);

} // namespace ledgehound
