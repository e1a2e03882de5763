#include <ledgehound/ai/combat_behavior.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// A token is held until one attack and its follow-ups end, or until the holder is interrupted or takes too long.
bool keepsAttackToken(const World& world, Enemy& enemy) {
    AttackTokenState& attackToken = enemy.attackToken;
    const std::optional<AbilityCast>& cast = enemy.abilityState.cast;
    if (cast && world.archetypeOf(enemy).def->abilities[cast->ability.index()].category == AbilityCategory::Attack) {
        attackToken.heldSinceTick = attackToken.heldSinceTick.value_or(world.now());
        attackToken.hasAttacked = true;
    }
    if (!attackToken.heldSinceTick) return false;
    const bool inTime =
        world.now() - *attackToken.heldSinceTick < secondsToTicks(world.data().game.attackTurnTimeoutSeconds);
    if (cast || (inTime && !attackToken.hasAttacked && enemy.engaged() && !enemy.isHurtOrStaggered())) return true;
    attackToken.heldSinceTick.reset();
    attackToken.hasAttacked = false;
    attackToken.queuedTick = world.now();
    return false;
}

} // namespace

void assignAttackTokens(World& world) {
    std::vector<Enemy>& enemies = world.state.enemies;
    const int limit = world.content.room().maxAttackers;
    int holders = 0;
    for (Enemy& enemy : enemies) {
        // Only attacks on the player are limited.
        const bool takesTurns = limit > 0 && enemy.target == playerId;
        enemy.attackToken.waitingForToken = takesTurns && !keepsAttackToken(world, enemy);
        holders += takesTurns && !enemy.attackToken.waitingForToken ? 1 : 0;
    }
    // Whoever has waited longest goes next, and of those the nearest.
    const auto rank = [](const Enemy& enemy) {
        return std::pair{enemy.attackToken.queuedTick, enemy.awareness.distance};
    };
    for (; holders < limit; ++holders) {
        Enemy* next = nullptr;
        for (Enemy& enemy : enemies)
            if (enemy.attackToken.waitingForToken && (!next || rank(enemy) < rank(*next)) &&
                wantsAttackToken(world.makeAiContext(enemy)))
                next = &enemy;
        if (!next) return;
        next->attackToken.waitingForToken = false;
        next->attackToken.heldSinceTick = world.now();
    }
}

} // namespace ledgehound
