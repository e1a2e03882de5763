#include <ledgehound/nav/air_follower.hpp>

namespace ledgehound {

Intent steerThroughAir(const Traveller& traveller, const Terrain& terrain) {
    Agent& agent = traveller.agent;
    if (!agent.goal) return {.fly = true};
    const Goal& goal = *agent.goal;
    const Vec2 feet = traveller.body.position;
    const Vec2 offset = goal.point - feet;
    const bool there =
        goal.reaches != 0 ? traveller.reaches.reach(goal.reaches, feet, goal.point, terrain) : length(offset) < 0.1;
    agent.progress = there ? Progress::Arrived : Progress::Moving;
    const Vec2 lift{0, traveller.body.size.y / 2};
    traveller.setPathFailed(!there && terrain.cast(feet + lift, goal.point + lift, walls));
    const double speed = there ? 0 : arrivalSpeed(length(offset), agent.speed, traveller.profile.gait.acceleration);
    return {.velocity = normalized(offset) * speed, .fly = true};
}

} // namespace ledgehound
