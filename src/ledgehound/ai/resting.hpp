#pragma once

#include <ledgehound/ai/brain.hpp>

/// What an enemy does when it has nobody to fight.
namespace ledgehound {

/// Makes for home. If that cannot be reached, the place where it stands becomes home.
void goHome(const Brain& brain);
bool isHome(const Brain& brain);
/// Stands at home, and goes back there first if it is elsewhere.
void keepPost(const Brain& brain);

std::size_t patrolPointCount(const Brain& brain);
/// One of the room's points, or else an end of the stretch around home that it can walk or fly.
Vec2 patrolPoint(const Brain& brain, std::size_t index);
void headForPatrolPoint(const Brain& brain);
void patrol(const Brain& brain);

void wander(const Brain& brain);

} // namespace ledgehound
