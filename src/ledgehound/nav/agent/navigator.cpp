#include <ledgehound/nav/agent/navigator.hpp>
#include <ledgehound/nav/air/air_follower.hpp>
#include <ledgehound/nav/crawl/crawl_follower.hpp>
#include <ledgehound/nav/ground/ground_follower.hpp>
#include <ledgehound/nav/route.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// Where a body is, or will be when it has come down.
std::optional<SurfacePoint> locateAgent(const NavAgent& agent, const Body& body, const NavMesh& mesh, Tick now) {
    if (const auto& activeTraversal = agent.followState.activeTraversal)
        return mesh.surfaceMap().at(activeTraversal->traversal.landing,
                                    activeTraversal->traversal.destinationSurfaceKind);
    const auto spot = mesh.surfaceMap().locateBody(body, now - 1);
    return spot ? spot : mesh.surfaceMap().floorBelow(body.position);
}

} // namespace

void Navigator::setNavWorld(const NavWorld& navWorld) {
    navWorld_ = &navWorld;
    meshes_.clear();
    airMeshes_.clear();
    crawlMeshes_.clear();
    if (scratchCollision_)
        scratchCollision_->setTerrain(navWorld.terrain());
    else
        scratchCollision_.emplace(navWorld.terrain(), 1.5);
}

const NavMesh& Navigator::groundMeshFor(const AgentParams& profile) {
    if (const auto known = std::ranges::find(meshes_, profile, &NavMesh::profile); known != meshes_.end())
        return **known;
    meshes_.push_back(navWorld_->mesh(profile));
    groundPlanner_.reserveFor(*meshes_.back());
    return *meshes_.back();
}

const AirMesh& Navigator::airMeshFor(const AgentParams& profile) {
    if (const auto known = std::ranges::find(airMeshes_, profile.size, &AirMesh::size); known != airMeshes_.end())
        return **known;
    airPlanner_.reserveFor(*airMeshes_.emplace_back(navWorld_->airMesh(profile.size)));
    return *airMeshes_.back();
}

const CrawlMesh& Navigator::crawlMeshFor(const AgentParams& profile) {
    if (const auto known = std::ranges::find(crawlMeshes_, profile, &CrawlMesh::profile); known != crawlMeshes_.end())
        return **known;
    crawlPlanner_.reserveFor(*crawlMeshes_.emplace_back(navWorld_->crawlMesh(profile)));
    return *crawlMeshes_.back();
}

std::optional<AirPlan> Navigator::planAirPath(const Body& body, const AgentParams& profile,
                                              const AttackRanges& attackRanges, const NavGoal& goal) {
    const AirMesh& mesh = airMeshFor(profile);
    const auto spot = mesh.findNearestFreePoint(body.position);
    return spot ? std::optional{airPlanner_.plan(mesh, attackRanges, *spot, goal)} : std::nullopt;
}

std::optional<CrawlPlan> Navigator::planCrawlPath(const Body& body, const AgentParams& profile,
                                                  const AttackRanges& attackRanges, const NavGoal& goal) {
    const CrawlMesh& mesh = crawlMeshFor(profile);
    const auto spot = mesh.nearest(body.position, crawlGrabRadius);
    return spot ? std::optional{crawlPlanner_.plan(mesh, attackRanges, *spot, goal)} : std::nullopt;
}

MoveIntent Navigator::steer(const AgentContext& agentContext) {
    // A live edit can change how an enemy moves at any moment.
    PathFollowState& followState = agentContext.agent.followState;
    if (agentContext.locomotion == LocomotionKind::Ground ? agentContext.agent.clinging()
                                                          : followState.nextLink || followState.activeTraversal)
        interrupt(agentContext);
    switch (agentContext.locomotion) {
    case LocomotionKind::Ground:
        return GroundFollower{agentContext, groundMeshFor(agentContext.profile), groundPlanner_, *scratchCollision_}
            .steer();
    case LocomotionKind::Air:
        return AirFollower{agentContext, airMeshFor(agentContext.profile), airPlanner_, *scratchCollision_}.steer();
    case LocomotionKind::Crawl:
        return CrawlFollower{agentContext, crawlMeshFor(agentContext.profile), crawlPlanner_, *scratchCollision_}
            .steer();
    case LocomotionKind::Still: break;
    }
    return {};
}

void Navigator::interrupt(const AgentContext& agentContext) {
    abandonLink(agentContext);
    agentContext.agent.followState.segment = {};
}

std::optional<double> Navigator::routeSecondsToGoal(const AgentContext& agentContext, const NavGoal& goal,
                                                    const Leash& leash) {
    double seconds = 0;
    if (agentContext.locomotion == LocomotionKind::Air) {
        const auto plan = planAirPath(agentContext.body, agentContext.profile, agentContext.attackRanges, goal);
        if (!plan || plan->failed) return std::nullopt;
        Vec2 last = agentContext.body.position;
        for (const Vec2 point : plan->points) {
            if (!leash.allows(point)) return std::nullopt;
            seconds +=
                distance(std::exchange(last, point), point) / std::max(agentContext.profile.speed, contactEpsilon);
        }
        return seconds;
    }
    if (agentContext.locomotion == LocomotionKind::Crawl) {
        const auto plan = planCrawlPath(agentContext.body, agentContext.profile, agentContext.attackRanges, goal);
        if (!plan || plan->failed) return std::nullopt;
        for (const CrawlStep& step : plan->steps) {
            if (!leash.allows(step.waypointSegment.to)) return std::nullopt;
            seconds += step.waypointSegment.seconds;
        }
        return seconds;
    }
    if (agentContext.locomotion == LocomotionKind::Still) return std::nullopt;

    const NavMesh& mesh = groundMeshFor(agentContext.profile);
    auto spot = locateAgent(agentContext.agent, agentContext.body, mesh, agentContext.now());
    if (!spot) return std::nullopt;
    const GroundRoutePlan plan = groundPlanner_.plan(mesh, agentContext.attackRanges, *spot, goal);
    for (std::size_t taken = 0; !plan.failed && taken <= mesh.links().size(); ++taken) {
        const auto nextStep = plan.field->nextStepAt(mesh, *spot);
        if (!nextStep || !leash.allows(mesh.surface(spot->surface).at(nextStep->along))) break;
        if (taken == 0) seconds = nextStep->seconds;
        if (!nextStep->link.valid() || leash.radius == 0) return seconds;
        spot = SurfacePoint{mesh.link(nextStep->link).to, mesh.link(nextStep->link).landing};
        if (!leash.allows(spot->at)) break;
    }
    return std::nullopt;
}

Range Navigator::walkableXRange(const AgentContext& agentContext) {
    const Body& body = agentContext.body;
    const Range here{body.position.x, body.position.x};
    if (agentContext.locomotion == LocomotionKind::Still) return here;
    const double width = navWorld_->terrain().size().x;
    if (agentContext.locomotion == LocomotionKind::Air) {
        const auto spot = airMeshFor(agentContext.profile).at(body.position);
        return spot ? airMeshFor(agentContext.profile).reachableXRange(*spot, width) : here;
    }
    if (agentContext.locomotion == LocomotionKind::Crawl) {
        const auto spot = crawlMeshFor(agentContext.profile).nearest(body.position, crawlGrabRadius);
        return spot ? crawlMeshFor(agentContext.profile).reachableXRange(*spot, width) : here;
    }
    const NavMesh& mesh = groundMeshFor(agentContext.profile);
    const auto spot = locateAgent(agentContext.agent, body, mesh, agentContext.now());
    if (!spot || mesh.surface(spot->surface).kind == SurfaceKind::Ladder) return here;
    // A platform's surface is at its stop, which may not be where the body is now.
    const double shift = body.platform.valid() ? body.position.x - spot->at.x : 0;
    const Range groundContact = mesh.surface(spot->surface).standableRange(agentContext.profile);
    return {groundContact.min + shift, groundContact.max + shift};
}

std::vector<Vec2> Navigator::computeDebugPath(const NavAgent& agent, const Body& body, const AgentParams& profile,
                                              const AttackRanges& attackRanges, LocomotionKind locomotion, Tick now) {
    if (!agent.goal || locomotion == LocomotionKind::Still) return {};
    if (locomotion != LocomotionKind::Ground) {
        std::vector<Vec2> path{body.position};
        if (locomotion == LocomotionKind::Crawl) {
            if (const auto plan = planCrawlPath(body, profile, attackRanges, *agent.goal))
                for (const CrawlStep& step : plan->steps) path.push_back(step.waypointSegment.to);
        } else if (const auto plan = planAirPath(body, profile, attackRanges, *agent.goal)) {
            path.insert(path.end(), plan->points.begin(), plan->points.end());
        }
        return path;
    }
    const NavMesh& mesh = groundMeshFor(profile);
    const auto spot = locateAgent(agent, body, mesh, now);
    if (!spot) return {};
    const auto route = extractRoute(*spot, *groundPlanner_.plan(mesh, attackRanges, *spot, *agent.goal).field, mesh);
    std::vector<Vec2> path = route ? computeFeetPath(mesh, *route) : std::vector<Vec2>{};
    path.insert(path.begin(), body.position);
    return path;
}

} // namespace ledgehound
