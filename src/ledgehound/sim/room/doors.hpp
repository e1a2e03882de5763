#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// A door that closes moves whoever is in it to the nearest free place.
void setDoorOpen(World& world, DoorId door, bool open, ActorId by = {});

} // namespace ledgehound
