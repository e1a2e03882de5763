#pragma once

#include <ledgehound/nav/agent/agent_context.hpp>
#include <ledgehound/nav/agent/separation.hpp>
#include <ledgehound/nav/air/air_planner.hpp>
#include <ledgehound/nav/crawl/crawl_planner.hpp>
#include <ledgehound/nav/ground/ground_planner.hpp>
#include <ledgehound/nav/nav_world.hpp>

namespace ledgehound {

/// How far from home an agent may go. A radius of 0 means anywhere.
struct Leash {
    Vec2 home;
    double radius = 0;

    bool allows(Vec2 feet) const { return radius == 0 || distance(feet, home) <= radius; }
};

/// Turns each agent's goal into a move intent. It holds only caches and buffers, so it is not part of the state.
class Navigator {
public:
    /// `navWorld` must outlive its use here.
    void setNavWorld(const NavWorld& navWorld);

    /// Call once a tick for all living enemies, in the order of their ids, before any is steered.
    void separateAgents(std::span<const CrowdAgent> crowdAgents) {
        crowdSeparation_.separateAgents(crowdAgents, navWorld_->terrain().size());
    }
    /// Call just before the body moves.
    MoveIntent steer(const AgentContext& agentContext);
    /// Something else has taken over the body: a knockback, a teleport or death.
    void interrupt(const AgentContext& agentContext);

    /// How long its route to the goal takes. Empty if it has none, or if that route breaks the leash.
    std::optional<double> routeSecondsToGoal(const AgentContext& agentContext, const NavGoal& goal,
                                             const Leash& leash = {});
    bool canReach(const AgentContext& agentContext, const NavGoal& goal) {
        return routeSecondsToGoal(agentContext, goal).has_value();
    }
    /// The xs that it can walk to without leaning over a ledge or touching a wall or a hazard.
    Range walkableXRange(const AgentContext& agentContext);
    /// The feet's path to the agent's goal, for drawing.
    std::vector<Vec2> computeDebugPath(const NavAgent& agent, const Body& body, const AgentParams& profile,
                                       const AttackRanges& attackRanges, LocomotionKind locomotion, Tick now);

    const NavMesh& groundMeshFor(const AgentParams& profile);
    const AirMesh& airMeshFor(const AgentParams& profile);
    const CrawlMesh& crawlMeshFor(const AgentParams& profile);
    std::optional<AirPlan> planAirPath(const Body& body, const AgentParams& profile, const AttackRanges& attackRanges,
                                       const NavGoal& goal);
    std::optional<CrawlPlan> planCrawlPath(const Body& body, const AgentParams& profile,
                                           const AttackRanges& attackRanges, const NavGoal& goal);
    /// Scratch space in which to try a move before making it. Set its tick first.
    CollisionQuery& scratchCollision() { return *scratchCollision_; }

private:
    const NavWorld* navWorld_ = nullptr;
    std::vector<std::shared_ptr<const NavMesh>> meshes_;
    std::vector<std::shared_ptr<const AirMesh>> airMeshes_;
    std::vector<std::shared_ptr<const CrawlMesh>> crawlMeshes_;
    GroundPlanner groundPlanner_;
    AirPlanner airPlanner_;
    CrawlPlanner crawlPlanner_;
    CrowdSeparation crowdSeparation_;
    std::optional<CollisionQuery> scratchCollision_;
};

} // namespace ledgehound
