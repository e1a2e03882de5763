#pragma once

#include <ledgehound/sim/command.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// It goes through shields, poise, parts and reactions, as any attack does.
void dealDamage(World& world, const DealDamage& command);

} // namespace ledgehound
