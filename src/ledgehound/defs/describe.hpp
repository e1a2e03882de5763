#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/defs/field.hpp>
#include <ledgehound/defs/room/room.hpp>

namespace ledgehound {

/// The keys of each kind of file. `format`, `extends`, and a room's `grid` and `legend` belong to their readers.
FieldTable describe(GameDef& game);
FieldTable describe(PlayerDef& player);
FieldTable describe(EnemyDef& enemy);
FieldTable describe(RoomDef& room);
/// A table for the blackboard, and one for each node by its name.
FieldTable describe(TreeDef& tree);

/// Its first field is the node's main value.
FieldTable describeTreeNode(TreeNodeDef& nodeDef);
Field describeVariable(BlackboardVariableDef& variable);
FieldTable describeBoss(BossDef& boss);
FieldTable describePhase(PhaseDef& phase);
FieldTable describeArena(ArenaDef& arena);

FieldTable describeAbility(AbilityDef& ability);
/// The player's abilities are chosen by buttons, so they have none of the selector's keys.
FieldTable describePlayerAbility(AbilityDef& ability);
FieldTable describeLoot(LootDef& loot);
FieldTable describeProp(EnemyDef& def);
FieldTable describePropRules(PropRulesDef& rules);
FieldTable describeLootRules(LootRulesDef& lootRules);

/// The `[resistance]` table of the player or an enemy.
FieldTable describeResistance(Defence& defence);
/// The keys that `[move]` has for both.
void addAirMoveFields(FieldTable& table, AirMovesDef& air);

} // namespace ledgehound
