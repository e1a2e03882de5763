#pragma once

#include "support/stage.hpp"

#include <ledgehound/nav/navigator.hpp>

namespace ledgehound {

/// Steers a bare body with the real navigator and motor. It must arrive in time, touching nothing that is shunned.
inline testing::AssertionResult travels(const Atlas& atlas, const Profile& profile, Locomotion locomotion, Vec2 from,
                                        Vec2 to, double seconds, double bob = 0) {
    Navigator navigator;
    navigator.setAtlas(atlas);
    Surroundings around{atlas.terrain()};
    std::vector<Event> events;
    const Reaches reaches;
    Body body{.position = from, .size = profile.size};
    Agent agent{.speed = profile.speed};
    agent.moveTo({to});
    for (Tick tick = 0; tick < ticksIn(seconds) && !agent.atDestination(); ++tick) {
        const Traveller traveller{
            agent, body, profile, reaches, locomotion, {events, tick}, bob * std::cos(2 * secondsIn(tick))};
        move(body, navigator.steer(traveller), profile.gait, around);
        if (agent.pathFailed || inPit(body.box()) || around.crosses(body.box(), shunned))
            return testing::AssertionFailure() << from << " to " << to << " came to grief at " << body.position;
    }
    if (agent.atDestination() && distance(body.position, to) < 0.1) return testing::AssertionSuccess();
    return testing::AssertionFailure() << from << " to " << to << " ended at " << body.position;
}

/// Adds solid triangles of every shape.
inline void addRocks(TerrainDef& terrain, Random& random, int count) {
    for (; count > 0; --count) {
        const Vec2 centre{random.between(0, terrain.width), random.between(2, terrain.height - 3)};
        Shape& rock = terrain.shapes.emplace_back();
        while (rock.points.size() < 3)
            rock.points.push_back(centre + Vec2{random.between(-3, 3), random.between(-3, 3)});
    }
}

} // namespace ledgehound
