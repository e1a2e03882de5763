#pragma once

#include <ledgehound/sim/command.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// If that enemy is already possessed, only the selected ability changes.
void possessEnemy(World& world, const PossessEnemy& command);

} // namespace ledgehound
