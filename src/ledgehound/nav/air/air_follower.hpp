#pragma once

#include <ledgehound/nav/agent/agent_context.hpp>
#include <ledgehound/nav/agent/segment_following.hpp>
#include <ledgehound/nav/air/air_planner.hpp>

namespace ledgehound {

/// Steers one flyer for one tick. It only requests velocities from which it can brake before the pit and avoided
/// materials, so neither its bob nor its momentum carries it into them.
class AirFollower {
public:
    AirFollower(const AgentContext& agentContext, const AirMesh& mesh, AirPlanner& planner,
                CollisionQuery& scratchCollision);

    MoveIntent steer();

private:
    Vec2 follow(const NavGoal& goal, AirPoint here);
    bool isInAttackRange(const NavGoal& goal, Vec2 feet) const;
    bool needsReplan(const NavGoal& goal, AirPoint here) const;
    void plan(const NavGoal& goal, AirPoint here);
    void setPathEnd(AirPoint spot);
    double cornerSpeed(Vec2 from, Vec2 corner, Vec2 nextWaypoint) const;
    Vec2 velocityToward(Vec2 point, double speed, double exitSpeed = 0) const;
    Vec2 addHoverBob(Vec2 velocity, Vec2 point) const;
    bool isSafeVelocity(Vec2 velocity) const;

    const AgentContext& context_;
    NavAgent& agent_;
    PathFollowState& followState_;
    SegmentFollowState& segment_;
    const Body& body_;
    const AirMesh& mesh_;
    AirPlanner& planner_;
    CollisionQuery& scratchCollision_;
};

} // namespace ledgehound
