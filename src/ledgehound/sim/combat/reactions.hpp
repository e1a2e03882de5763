#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Triggers `ally_death` for the allies that sense it. A boss senses one anywhere in the room.
void reportDeathToAllies(World& world, const Actor& dead);

} // namespace ledgehound
