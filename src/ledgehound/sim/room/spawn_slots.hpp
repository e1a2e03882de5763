#pragma once

#include <ledgehound/sim/room/room_record.hpp>
#include <ledgehound/sim/world.hpp>

/// The room's placed enemies: when each comes, when it wakes, and what its death sets off.
namespace ledgehound {

/// Spawns those that are there from the start, as an earlier visit left them, and opens the doors that the dead held.
void initSpawnSlots(World& world, std::span<const EnemyRecord> records);

/// Opens the doors, and calls up the enemies, that waited for no other death than this. It may spawn.
void onSpawnDied(World& world, PlacementId placement);

/// Calls up each that is awaited and waits for no living enemy.
void triggerPendingSpawns(World& world);

/// An enemy that no room placed is always awake.
SpawnState getSpawnState(const State& state, const Enemy& enemy);

} // namespace ledgehound
