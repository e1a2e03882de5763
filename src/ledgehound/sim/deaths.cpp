#include <ledgehound/sim/loot.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/posts.hpp>
#include <ledgehound/sim/shade.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

void respawnPlayer(World& world) {
    Player& player = world.state.player;
    const PlayerHealth& health = world.data().player.health;
    player.vitals = {.hp = health.hp, .invulnerableUntil = world.now() + ticksIn(health.invulnerability)};
    player.timers = {};
    world.state.fortune.mourned = false;
    placePlayer(world, safePlaceForPlayer(world, player.respawn, Support::FloorBelow));
    player.safeFloor = player.mark;
    world.reporter(playerId)(Moved{Feat::Respawn, player.body.position});
}

} // namespace

void settleDeaths(World& world) {
    State& state = world.state;
    // By index, since a death may spawn others.
    for (std::size_t index = 0; index < state.enemies.size(); ++index) { // NOLINT(modernize-loop-convert)
        Enemy& enemy = state.enemies[index];
        if (enemy.alive() || enemy.mind.enteredAt != world.now()) continue;
        // Summons never run out, so they are worth nothing.
        if (!enemy.tactics.summoner.valid()) dropLoot(world, enemy);
        if (enemy.placement.valid()) vacatePost(world, enemy.placement);
    }
    if (state.player.alive() || state.fortune.mourned) return;
    state.fortune.mourned = true;
    leaveShade(world);
}

void buryAndRespawn(World& world) {
    std::erase_if(world.state.enemies, [&](const Enemy& enemy) {
        return !enemy.alive() &&
               world.now() - enemy.mind.enteredAt >= ticksIn(world.kindOf(enemy).def->health.corpseTime);
    });
    const Player& player = world.state.player;
    if (!player.alive() && world.now() >= player.timers.respawnAt) respawnPlayer(world);
}

} // namespace ledgehound
