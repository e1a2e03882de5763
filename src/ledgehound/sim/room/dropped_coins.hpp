#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Drops all the player's coins on the last safe floor. Coins that were dropped earlier are lost.
void dropCoinsOnDeath(World& world);

/// Gives the coins back. False if no dropped coins are within reach.
bool recoverDroppedCoins(World& world);

/// Moves the dropped coins to the nearest safe floor, if a door or an edit has made their place unsafe.
void moveDroppedCoinsToSafeFloor(World& world);

} // namespace ledgehound
