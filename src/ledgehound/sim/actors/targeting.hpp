#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Call when an enemy has spawned, changed its team, or been edited.
void initTargeting(World& world, Enemy& enemy);

/// An enemy that a foe has hit turns on that foe, unless it is busy or follows an ally.
void turnOnAttacker(World& world, Enemy& enemy, ActorId attacker);

} // namespace ledgehound
