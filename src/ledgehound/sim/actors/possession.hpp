#pragma once

#include <ledgehound/sim/command.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Given the enemy that is already held, it only picks another ability.
void takeControl(World& world, const TakeControl& command);

} // namespace ledgehound
