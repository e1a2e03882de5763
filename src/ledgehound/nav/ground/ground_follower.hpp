#pragma once

#include <ledgehound/nav/agent/agent_context.hpp>
#include <ledgehound/nav/ground/ground_planner.hpp>

namespace ledgehound {

/// Steers one ground enemy for one tick. Before it takes a link it simulates the link from the body's real state. If
/// that lands it jumps without stopping; otherwise it first goes to the validated start.
class GroundFollower {
public:
    GroundFollower(const AgentContext& agentContext, const NavMesh& mesh, GroundPlanner& planner,
                   CollisionQuery& scratchCollision);

    MoveIntent steer();

private:
    std::optional<SurfacePoint> locateBody();
    void endTraversal(std::optional<SurfacePoint> here);
    void reportLaddersAndRides();
    void plan(const NavGoal& goal, SurfacePoint here);
    LinkId findAvoidedLink(SurfaceId from) const;
    SurfaceId findDestinationSurface(const LinkTraversal& traversal) const;
    MoveIntent moveAlongSurface(SurfacePoint here, double target, double speed) const;
    MoveIntent moveToPathEnd(SurfacePoint here);
    MoveIntent approachLink(SurfacePoint here, const LinkTraversal& link);
    std::optional<LinkTraversal> findSafeTraversal(const LinkTraversal& traversal);
    MoveIntent beginTraversal(const LinkTraversal& traversal);

    const AgentContext& context_;
    NavAgent& agent_;
    PathFollowState& followState_;
    Body& body_;
    const NavMesh& mesh_;
    GroundPlanner& planner_;
    CollisionQuery& scratchCollision_;
};

/// Abandons the link that the agent is on, and counts that as a miss.
void abandonLink(const AgentContext& agentContext);

} // namespace ledgehound
