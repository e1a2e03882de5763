#pragma once

#include <ledgehound/sim/room/room_record.hpp>
#include <ledgehound/sim/world.hpp>

/// The room's placed enemies: when each spawns and wakes, and what its death triggers.
namespace ledgehound {

/// Spawns the initial enemies as an earlier visit left them, and opens the doors that their deaths had opened.
void initSpawnSlots(World& world, std::span<const EnemyRecord> records);

/// Opens the doors and triggers the spawns that waited only for this death. It may add enemies to the state.
void onPlacedEnemyDied(World& world, PlacementId placement);

/// Triggers each WaitingForKills slot whose required enemies are all dead.
void triggerPendingSpawns(World& world);

/// An enemy that no room placed is always awake.
SpawnState getSpawnState(const State& state, const Enemy& enemy);

/// Brings a dead one back, with its full hp.
void respawnPlacedEnemy(World& world, PlacementId placement);

} // namespace ledgehound
