#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Moves all the player's coins into a shade on its last safe floor. An earlier shade is lost.
void dropCoinsOnDeath(World& world);

/// Gives the coins back. False if no shade is within reach.
bool recoverDroppedCoins(World& world);

/// Moves the shade to the nearest safe floor, if an edit of the room has taken its own.
void moveDroppedCoinsToSafeFloor(World& world);

} // namespace ledgehound
