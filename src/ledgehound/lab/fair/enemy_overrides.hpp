#pragma once

#include <ledgehound/defs/data.hpp>

/// An enemy changed just so far that one of its attacks can be measured by itself.
namespace ledgehound {

/// Whether the enemy has no phases, or one that allows the attack.
bool isAllowedInAnyPhase(const EnemyDef& def, AbilityId ability);
/// Whether the ability, or one that follows it up, can damage or afflict the player.
bool canHarmPlayer(const EnemyDef& def, AbilityId ability);

/// It holds its place, always knows where the player is, and starts nothing but follow-ups.
Data withPassiveEnemy(Data data, ArchetypeId kind, AbilityId ability);
/// It answers with its quickest attack, and blows neither stop, push nor kill it. The selector stands in for a tree.
Data withRetaliatingEnemy(Data data, ArchetypeId kind, AbilityId ability);

} // namespace ledgehound
