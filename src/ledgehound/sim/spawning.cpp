#include <ledgehound/ai/machine.hpp>
#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/spawning.hpp>
#include <ledgehound/sim/systems.hpp>

#include <limits>

namespace ledgehound {
namespace {

void spawnPlayer(World& world, const Setup& setup) {
    Player& player = world.state.player;
    player.god = setup.god;
    player.vitals.hp = world.data().player.health.hp;
    placePlayer(world, setup.playerAt ? *setup.playerAt : playerStartOf(world.content));

    // One who starts over a pit or spikes must not be put back there for ever.
    const Vec2 start = player.body.position;
    const auto floor = safeFloorUnder(player.body.box(), world.around);
    player.safeFloor = floor ? *floor : safeFloorNear(start, world.content).value_or(start);
    player.respawn = floor ? start : player.safeFloor;
    world.reporter(playerId)(Spawned{{}, start});
}

void respawnPlayer(World& world) {
    Player& player = world.state.player;
    const PlayerHealth& health = world.data().player.health;
    player.vitals = {.hp = health.hp, .invulnerableUntil = world.now() + ticksIn(health.invulnerability)};
    player.timers = {};
    placePlayer(world, player.respawn);
    player.safeFloor = player.mark;
    world.reporter(playerId)(Moved{Feat::Respawn, player.body.position});
}

} // namespace

void populate(World& world, const Setup& setup) {
    world.state.seed = setup.seed;
    spawnPlayer(world, setup);
    const auto spawn = [&](const Placement& actor, PlacementId placement) {
        spawnEnemy(world, {world.data().findEnemy(actor.id), actor.at, actor.facing}, placement);
    };
    const std::vector<Placement>& placed = world.content.room().actors;
    for (std::size_t index = 0; setup.placed && index < placed.size(); ++index)
        spawn(placed[index], PlacementId::at(index));
    for (const Placement& actor : setup.spawns) spawn(actor, {});
}

void spawnEnemy(World& world, const SpawnEnemy& spawn, PlacementId placement) {
    State& state = world.state;
    if (spawn.kind.index() >= world.data().enemies.size()) return;
    const Kind& kind = world.content.kind(spawn.kind);
    const ActorId id{state.nextActor.value++};
    Enemy& enemy = state.enemies.emplace_back(Enemy{
        .id = id,
        .kind = spawn.kind,
        .placement = placement,
        .facing = spawn.facing,
        .vitals = {.hp = kind.def->health.hp},
        .awareness = {.distance = std::numeric_limits<double>::infinity()},
        .mind = {.state = kind.restState(), .enteredAt = state.tick, .homeFacing = spawn.facing},
        .random = Random::stream(state.seed, id.index()),
    });
    placeEnemy(world, enemy, spawn.at);
    makeHome(world, enemy);
    state.rosterAt = state.tick;
    world.reserve();
    world.reporter(id)(Spawned{spawn.kind, enemy.body.position});
}

void placeEnemy(World& world, Enemy& enemy, Vec2 feet) {
    const Kind& kind = world.kindOf(enemy);
    world.navigator.interrupt(world.brainOf(enemy).traveller());
    enemy.body = bodyAt(feet, kind.def->body.size, world.terrain());
    if (!kind.flies()) settle(enemy.body, kind.profile.gait, world.around);
    enemy.previous = enemy.body.position;
    enemy.vitals.pushedUntil = longAgo;
    enemy.bobPhase = 0;
}

void makeHome(World& world, Enemy& enemy) {
    const Body& body = enemy.body;
    const bool falls = world.kindOf(enemy).def->move.kind == Locomotion::Ground && !body.grounded();
    enemy.mind.home = falls ? safeFloorUnder(body.box(), world.around).value_or(body.position) : body.position;
    reconsider(world.brainOf(enemy));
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
