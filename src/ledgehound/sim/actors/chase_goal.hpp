#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Updates the places that those who chase an actor go to.
void updateNavGoals(World& world, Actor& actor);

} // namespace ledgehound
