#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/defs/field.hpp>
#include <ledgehound/defs/room.hpp>

namespace ledgehound {

/// The keys of each kind of file. `format`, `extends`, and a room's `grid` and `legend` belong to their readers.
Table describe(GameDef& game);
Table describe(PlayerDef& player);
Table describe(EnemyDef& enemy);
Table describe(RoomDef& room);
/// A table for the blackboard, and one for each node by its name.
Table describe(TreeDef& tree);

/// Its first field is the node's main value.
Table describeTask(TaskDef& task);
Field describeVariable(VariableDef& variable);
Table describeBoss(BossDef& boss);
Table describePhase(PhaseDef& phase);
Table describeArena(ArenaDef& arena);

Table describeAbility(AbilityDef& ability);
/// The player's abilities are chosen by buttons, so they have none of the selector's keys.
Table describeStrike(AbilityDef& ability);
Table describeLoot(LootDef& loot);
Table describeTreasure(TreasureDef& treasure);

/// The `[resistance]` table of the player or an enemy.
Table describeResistance(Defence& defence);

} // namespace ledgehound
