#pragma once

#include "support/test_world.hpp"

#include <ledgehound/nav/agent/navigator.hpp>

namespace ledgehound {

/// Steers a bare body with the real navigator and motor. It must arrive in time, and touch nothing that it must avoid.
inline testing::AssertionResult agentReachesGoal(const NavWorld& navWorld, const AgentParams& profile,
                                                 LocomotionKind locomotion, Vec2 from, Vec2 to, double seconds,
                                                 double bob = 0) {
    Navigator navigator;
    navigator.setNavWorld(navWorld);
    CollisionQuery collision{navWorld.terrain()};
    const AttackRanges attackRanges;
    Body body{.position = from, .size = profile.size};
    NavAgent agent{.speed = profile.speed};
    agent.moveTo({to});
    for (Tick tick = 0; tick < secondsToTicks(seconds) && !agent.atDestination(); ++tick) {
        const AgentContext agentContext{agent,
                                        body,
                                        profile,
                                        attackRanges,
                                        locomotion,
                                        tick,
                                        [](const NavAgentEvent&) {},
                                        bob * std::cos(2 * secondsIn(tick))};
        move(body, navigator.steer(agentContext), profile.motorParams, collision);
        if (agent.pathFailed || hasFallenIntoPit(body.box()) || collision.overlapsEdgeOf(body.box(), avoidedMaterials))
            return testing::AssertionFailure() << from << " to " << to << " came to grief at " << body.position;
    }
    if (agent.atDestination() && distance(body.position, to) < 0.1) return testing::AssertionSuccess();
    return testing::AssertionFailure() << from << " to " << to << " ended at " << body.position;
}

/// Adds solid triangles of every shape.
inline void addRandomTriangles(TerrainDef& terrain, Random& random, int count) {
    for (; count > 0; --count) {
        const Vec2 centre{random.between(0, terrain.width), random.between(2, terrain.height - 3)};
        TerrainShape& rock = terrain.shapes.emplace_back();
        while (rock.points.size() < 3)
            rock.points.push_back(centre + Vec2{random.between(-3, 3), random.between(-3, 3)});
    }
}

} // namespace ledgehound
