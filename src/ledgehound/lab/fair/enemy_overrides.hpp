#pragma once

#include <ledgehound/defs/data.hpp>

#include <optional>

/// Changes an enemy just enough that one of its attacks can be measured alone.
namespace ledgehound {

/// Whether the enemy has no phases, or one that allows the attack.
bool isAllowedInAnyPhase(const EnemyDef& def, AbilityId ability);
/// Whether the ability, or one of its follow-ups, can damage the player or apply a status effect.
bool canHarmPlayer(const EnemyDef& def, AbilityId ability);

/// Why one run of the ability against one list of dodges would prove nothing, if that is so.
std::optional<std::string> findReasonNotToJudge(const Data& data, const EnemyDef& def, AbilityId ability);

/// It holds its place, always knows where the player is, and starts nothing but follow-ups.
Data withPassiveEnemy(Data data, ArchetypeId kind, AbilityId ability);
/// It answers with its quickest attack, and hits neither stop, push nor kill it. The selector replaces a behaviour
/// tree.
Data withRetaliatingEnemy(Data data, ArchetypeId kind, AbilityId ability);

} // namespace ledgehound
