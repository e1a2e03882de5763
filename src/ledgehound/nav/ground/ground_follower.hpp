#pragma once

#include <ledgehound/nav/agent/agent_context.hpp>
#include <ledgehound/nav/ground/ground_planner.hpp>

namespace ledgehound {

/// Takes one ground enemy through one tick of its route. Before it commits to a link it rehearses it from the body's
/// real state, so it jumps in its stride when that lands, and lines up at the proven start when it would not.
class GroundFollower {
public:
    GroundFollower(const AgentContext& agentContext, const NavMesh& mesh, GroundPlanner& planner,
                   CollisionQuery& scratchCollision);

    MoveIntent steer();

private:
    std::optional<SurfacePoint> locate();
    void endTraversal(std::optional<SurfacePoint> here);
    void reportLadderAndRideEvents();
    void plan(const NavGoal& goal, SurfacePoint here);
    LinkId avoidedLink(SurfaceId from) const;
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

/// Gives up the link that the traveller is on, and counts that as a miss.
void abandonLink(const AgentContext& agentContext);

} // namespace ledgehound
