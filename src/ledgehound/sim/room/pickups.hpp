#pragma once

#include <ledgehound/sim/room/room_record.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Scores the kill, and throws out what the enemy's table gives.
void dropLoot(World& world, Enemy& enemy);

/// Puts back what was left lying in the room.
void restorePickups(World& world, std::span<const PickupRecord> records);

/// After a live edit. Items are matched by id, and one that is gone is removed.
void migratePickups(World& world, const LootRulesDef& before);

} // namespace ledgehound
