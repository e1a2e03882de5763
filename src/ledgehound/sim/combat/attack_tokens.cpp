#include <ledgehound/ai/combat_behavior.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// A token is held until one attack and its follow-ups end, or until the holder is interrupted or takes too long.
bool keepsAttackToken(const World& world, Enemy& enemy) {
    CombatState& combatState = enemy.combatState;
    const std::optional<AbilityCast>& cast = enemy.abilityState.cast;
    if (cast && world.archetypeOf(enemy).def->abilities[cast->ability.index()].category == AbilityCategory::Attack) {
        combatState.tokenHeldSince = combatState.tokenHeldSince.value_or(world.now());
        combatState.hasAttacked = true;
    }
    if (!combatState.tokenHeldSince) return false;
    const bool inTime = world.now() - *combatState.tokenHeldSince < secondsToTicks(world.data().game.turnLength);
    if (cast || (inTime && !combatState.hasAttacked && enemy.engaged() && !enemy.isHurtOrStaggered())) return true;
    combatState.tokenHeldSince.reset();
    combatState.hasAttacked = false;
    combatState.tokenQueuedAt = world.now();
    return false;
}

} // namespace

void assignAttackTokens(World& world) {
    std::vector<Enemy>& enemies = world.state.enemies;
    const int limit = world.content.room().maxAttackers;
    int holders = 0;
    for (Enemy& enemy : enemies) {
        enemy.combatState.waitingForAttackToken = limit > 0 && !keepsAttackToken(world, enemy);
        holders += enemy.combatState.waitingForAttackToken ? 0 : 1;
    }
    // Whoever has waited longest goes next, and of those the nearest.
    const auto rank = [](const Enemy& enemy) {
        return std::pair{enemy.combatState.tokenQueuedAt, enemy.awareness.distance};
    };
    for (; holders < limit; ++holders) {
        Enemy* next = nullptr;
        for (Enemy& enemy : enemies)
            if (enemy.combatState.waitingForAttackToken && (!next || rank(enemy) < rank(*next)) &&
                wantsAttackToken(world.makeAiContext(enemy)))
                next = &enemy;
        if (!next) return;
        next->combatState.waitingForAttackToken = false;
        next->combatState.tokenHeldSince = world.now();
    }
}

} // namespace ledgehound
