#pragma once

#include <ledgehound/combat/number_source.hpp>
#include <ledgehound/physics/collision_query.hpp>

namespace ledgehound {

/// A free movement under way, of a shot or of a body.
struct Motion {
    Vec2 velocity;
    /// Its last direction, which it keeps at a standstill. In an orbit, the direction from its owner.
    Vec2 direction;
    double acceleration = 0;
    double maxSpeed = 0;
    double gravity = 0;
    /// The rotations of one tick.
    Vec2 homingTurn{1, 0};
    Vec2 curveTurn{1, 0};
    double waveAmplitude = 0;
    double waveRadiansPerTick = 0;
    double bounciness = 1;
    double friction = 0;
    double travelled = 0;
    Tick age = 0;
    /// Below 0, there is no limit.
    int bouncesLeft = -1;
    TerrainResponse terrain = TerrainResponse::Stop;
    FollowMode follows = FollowMode::None;
    Vec2 followOffset;

    bool homes() const { return homingTurn.x < 1 || follows != FollowMode::None; }
};

/// What a heading is measured from.
struct HeadingFrame {
    Vec2 forward;
    Vec2 toTarget;
    Vec2 toHome;
};

/// A unit vector. One of the frame's that is zero falls back on forward.
Vec2 directionOfHeading(Heading heading, const HeadingFrame& frame);

/// Angles of the motion turn anticlockwise for `Facing::Right`, and the other way for `Facing::Left`.
Motion startMotion(const MotionDef& def, Vec2 direction, Facing facing, NumberSource& draw);

/// Reads again those of its numbers that are formulas, apart from `curve`.
void refreshMotionFormulas(Motion& motion, const MotionDef& def, NumberSource draw);

/// The designer sets the height and the speed, so the gravity is chosen to land the projectile at `offset`.
void setArcTrajectory(Motion& motion, Vec2 offset, double height, double speed);

/// Steers and speeds it up for one tick, and returns how far it then goes if nothing is in the way.
Vec2 stepMotion(Motion& motion, Vec2 position, std::optional<Vec2> homingPoint);

struct SlideResult {
    Vec2 displacement;
    /// The normal of the last surface that it met.
    std::optional<Vec2> contactNormal;
    /// It met a surface, and did not bounce.
    bool stopped = false;
};

/// Moves a box by a step of its motion, and lets terrain turn or stop it.
SlideResult slideBox(Motion& motion, const Box& box, Vec2 step, CollisionQuery& collision);

} // namespace ledgehound
