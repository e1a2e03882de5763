#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/combat/actor_blocks.hpp>
#include <ledgehound/sim/combat/reactions.hpp>
#include <ledgehound/sim/room/dropped_coins.hpp>
#include <ledgehound/sim/room/pickups.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

void respawnPlayer(World& world) {
    Player& player = world.state.player;
    const PlayerHealthDef& health = world.data().player.health;
    player.healthState = {.hp = player.fullHp,
                          .invulnerableUntil = world.now() + secondsToTicks(health.invulnerabilitySeconds)};
    player.timers = {};
    player.abilityInput = {};
    player.lastReachedTick = distantPastTick;
    world.state.playerProgress.deathHandled = false;
    placePlayer(world, findSafePositionForPlayer(world, player.respawnPosition, GroundRequirement::FloorBelow));
    player.lastSafePosition = player.navGoal;
    world.eventSink(playerId)(PlayerMoveEvent{MoveEventKind::Respawn, player.body.position});
    resetActorBlocks(world, player);
}

} // namespace

void processDeaths(World& world) {
    State& state = world.state;
    // By index, since a death may spawn others.
    for (std::size_t index = 0; index < state.enemies.size(); ++index) { // NOLINT(modernize-loop-convert)
        Enemy& enemy = state.enemies[index];
        if (enemy.alive() || enemy.fsm.stateEnteredTick != world.now()) continue;
        reportDeathToAllies(world, enemy);
        // Summons are unlimited, so they drop no loot.
        if (!enemy.summon.summoner.valid()) dropLoot(world, enemy, world.archetypeOf(enemy).def->loot);
        if (enemy.placement.valid()) onPlacedEnemyDied(world, enemy.placement);
    }
    if (state.player.alive() || state.playerProgress.deathHandled || state.host.controlsPlayer) return;
    state.playerProgress.deathHandled = true;
    reportDeathToAllies(world, state.player);
    dropCoinsOnDeath(world);
}

void despawnAndRespawn(World& world) {
    std::erase_if(world.state.enemies, [&](const Enemy& enemy) {
        return !enemy.alive() && world.now() - enemy.fsm.stateEnteredTick >=
                                     secondsToTicks(world.archetypeOf(enemy).def->health.corpseTime);
    });
    const Player& player = world.state.player;
    if (!player.alive() && !world.state.host.controlsPlayer && world.now() >= player.timers.respawnTick)
        respawnPlayer(world);
}

} // namespace ledgehound
