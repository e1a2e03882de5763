#include <ledgehound/ai/fighting.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// A turn lasts to the end of one attack with its follow-ups, or until its holder is stopped or has taken too long.
bool keepsTurn(const World& world, Enemy& enemy) {
    Tactics& tactics = enemy.tactics;
    const std::optional<Cast>& cast = enemy.arsenal.cast;
    if (cast && world.kindOf(enemy).def->abilities[cast->ability.index()].category == Category::Attack) {
        tactics.turnSince = tactics.turnSince.value_or(world.now());
        tactics.struck = true;
    }
    if (!tactics.turnSince) return false;
    const bool inTime = world.now() - *tactics.turnSince < ticksIn(world.data().game.turnLength);
    if (cast || (inTime && !tactics.struck && enemy.engaged() && !enemy.reeling())) return true;
    tactics.turnSince.reset();
    tactics.struck = false;
    tactics.queuedAt = world.now();
    return false;
}

} // namespace

void shareTurns(World& world) {
    std::vector<Enemy>& enemies = world.state.enemies;
    const int limit = world.content.room().maxAttackers;
    int holders = 0;
    for (Enemy& enemy : enemies) {
        enemy.tactics.waiting = limit > 0 && !keepsTurn(world, enemy);
        holders += enemy.tactics.waiting ? 0 : 1;
    }
    // Whoever has waited longest goes next, and of those the nearest.
    const auto rank = [](const Enemy& enemy) { return std::pair{enemy.tactics.queuedAt, enemy.awareness.distance}; };
    for (; holders < limit; ++holders) {
        Enemy* next = nullptr;
        for (Enemy& enemy : enemies)
            if (enemy.tactics.waiting && (!next || rank(enemy) < rank(*next)) && wantsTurn(world.brainOf(enemy)))
                next = &enemy;
        if (!next) return;
        next->tactics.waiting = false;
        next->tactics.turnSince = world.now();
    }
}

} // namespace ledgehound
