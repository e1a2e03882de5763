#pragma once

#include <ledgehound/core/function_ref.hpp>
#include <ledgehound/defs/actor/enemy.hpp>
#include <ledgehound/defs/actor/player.hpp>

namespace ledgehound {

/// All that one kind of actor fights with, ready to run: each `effect` has become tracks and shots.
struct Moveset {
    /// An enemy's id, or "player".
    std::string owner;
    std::vector<AbilityDef> abilities;
    CombatBlocks blocks;
    BodyMotionDef bodyMotion;

    bool operator==(const Moveset&) const = default;
};

Moveset makeMoveset(const EnemyDef& enemy);
Moveset makeMoveset(const PlayerDef& player);

/// Whether it has this `effect`, or a track of its own that does the same.
bool hasEffect(const AbilityDef& ability, AbilityEffect effect);

/// The effect that describes it best. It chooses the default sounds.
AbilityEffect findMainEffect(const AbilityDef& ability);

/// Whether it is only an `effect` with constant numbers, used on its owner's foe whenever that is in range.
bool isPlainAbility(const AbilityDef& ability);

/// Whether it fights the player alone, with plain abilities and no other blocks.
bool isPlainEnemy(const EnemyDef& enemy);
bool isPlainPlayer(const PlayerDef& player);

/// Calls `visit` for each emitter of its abilities, reactions and shots.
void forEachEmitter(const Moveset& moveset, FunctionRef<void(const EmitDef&)> visit);

} // namespace ledgehound
