#pragma once

#include <ledgehound/sim/command.hpp>
#include <ledgehound/sim/setup.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Brings the player and the first enemies into an empty world.
void spawnInitialActors(World& world, const Setup& setup);

void spawnEnemy(World& world, const SpawnEnemy& spawn, PlacementId placement = {});

/// Puts an enemy at rest at `feet`, or at the nearest safe place if it does not fit there.
void placeEnemy(World& world, Enemy& enemy, Vec2 feet);

/// Sets the enemy's home to its position, or to the floor that it is about to land on.
void resetEnemyHome(World& world, Enemy& enemy);

} // namespace ledgehound
