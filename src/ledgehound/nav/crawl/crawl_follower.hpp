#pragma once

#include <ledgehound/nav/agent/agent_context.hpp>
#include <ledgehound/nav/crawl/crawl_planner.hpp>

namespace ledgehound {

/// Steers one crawler for one tick. While it clings, the motor moves it along the outline without gravity. After it
/// lets go or is knocked off, it falls normally and grabs the surface where it lands.
class CrawlFollower {
public:
    CrawlFollower(const AgentContext& agentContext, const CrawlMesh& mesh, CrawlPlanner& planner,
                  CollisionQuery& scratchCollision);

    MoveIntent steer();

private:
    std::optional<CrawlPoint> tryGrabSurface();
    MoveIntent steerWithoutGrip();
    MoveIntent follow(const NavGoal& goal, CrawlPoint here);
    bool needsReplan(const NavGoal& goal) const;
    void plan(const NavGoal& goal, CrawlPoint here);
    void setPathEnd(CrawlPoint spot);
    bool canMoveToCrowdAdjustedStopPoint() const;
    MoveIntent crawlTo(Vec2 point, double speed, bool stopping);
    MoveIntent holdStill();
    MoveIntent releaseGrip();

    const AgentContext& context_;
    NavAgent& agent_;
    PathFollowState& followState_;
    SegmentFollowState& segment_;
    const Body& body_;
    const CrawlMesh& mesh_;
    CrawlPlanner& planner_;
    CollisionQuery& scratchCollision_;
};

} // namespace ledgehound
