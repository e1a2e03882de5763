#pragma once

#include <ledgehound/sim/room/room_record.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Adds the points for the kill, and spawns the pickups that the enemy's loot table gives.
void dropLoot(World& world, Actor& dead, const LootDef& loot);

/// False if there is none with a price that the player can pay.
bool buyPickupInReach(World& world);

/// Puts back what was left lying in the room.
void restorePickups(World& world, std::span<const PickupRecord> records);

/// After a live edit. Items are matched by id, and one that is gone is removed.
void migratePickups(World& world, const LootRulesDef& before);

} // namespace ledgehound
