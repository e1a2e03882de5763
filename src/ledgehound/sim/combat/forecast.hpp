#pragma once

#include <ledgehound/combat/forecast.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// It uses the world's caches, and changes nothing in its state.
Forecast forecastAbility(World& world, ActorId actor);

std::vector<RecentHitbox> findRecentHitboxes(World& world, Actor actor, Tick ticks);

} // namespace ledgehound
