#include <ledgehound/ai/machine.hpp>
#include <ledgehound/sim/boss.hpp>
#include <ledgehound/sim/crowds.hpp>
#include <ledgehound/sim/doors.hpp>
#include <ledgehound/sim/loot.hpp>
#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/posts.hpp>
#include <ledgehound/sim/shade.hpp>
#include <ledgehound/sim/spawning.hpp>
#include <ledgehound/sim/trees.hpp>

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
    player.safeFloor = floor ? *floor : safePlaceForPlayer(world, start, Support::Floor);
    player.respawn = floor ? start : player.safeFloor;
    world.reporter(playerId)(Spawned{{}, start});
}

void unpack(World& world, const Baggage& baggage) {
    State& state = world.state;
    Player& player = state.player;
    player.vitals.hp = std::min(player.vitals.hp, baggage.hp.value_or(player.vitals.hp));
    // The press that took the player through an exit must not take it straight back.
    player.held.set(Button::Interact);
    state.fortune.purse = baggage.purse;
    state.fortune.shade = baggage.shade;

    const std::vector<DoorDef>& doors = world.content.room().doors;
    for (std::size_t index = 0; index < doors.size(); ++index)
        if (std::ranges::count(baggage.room.switchedDoors, doorKey(doors[index])) > 0)
            setDoor(world, DoorId::at(index), !doors[index].open);
    groundShade(world);
    restorePickups(world, baggage.room.pickups);
}

} // namespace

void populate(World& world, const Setup& setup) {
    world.state.seed = setup.seed;
    world.state.fortune.difficulty = setup.difficulty;
    world.state.posts.resize(world.content.room().actors.size());
    spawnPlayer(world, setup);
    if (setup.baggage) unpack(world, *setup.baggage);
    if (setup.placed) fillPosts(world, setup.baggage ? setup.baggage->room.enemies : std::span<const EnemyRecord>{});
    if (setup.placed) spawnCrowds(world);
    openWonArenas(world);
    for (const Placement& actor : setup.spawns)
        spawnEnemy(world, {world.data().findEnemy(actor.id), actor.at, actor.facing});
}

void spawnEnemy(World& world, const SpawnEnemy& spawn, PlacementId placement) {
    State& state = world.state;
    if (spawn.kind.index() >= world.data().enemies.size()) return;
    const Kind& kind = world.content.kind(spawn.kind);
    const ActorId id{state.nextActor.value++};
    world.reserve();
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
    plantTree(world, enemy);
    enlistBoss(world, enemy);
    state.rosterAt = state.tick;
    world.reporter(id)(Spawned{spawn.kind, enemy.body.position});
}

void placeEnemy(World& world, Enemy& enemy, Vec2 feet) {
    const Kind& kind = world.kindOf(enemy);
    world.navigator.interrupt(world.brainOf(enemy).traveller());
    enemy.body = placedBody(kind.profile, feet, kind.walks() ? Support::FloorBelow : Support::None, world.terrain());
    if (!kind.flies()) settle(enemy.body, kind.profile.gait, world.around);
    enemy.previous = enemy.body.position;
    enemy.vitals.pushedUntil = longAgo;
    enemy.bobPhase = 0;
}

void makeHome(World& world, Enemy& enemy) {
    const Body& body = enemy.body;
    const Kind& kind = world.kindOf(enemy);
    const bool falls = kind.crawls() ? !world.atlas->crawlMesh(kind.profile)->nearest(body.position, grasp)
                                     : kind.def->move.kind == Locomotion::Ground && !body.grounded();
    enemy.mind.home = falls ? safeFloorUnder(body.box(), world.around).value_or(body.position) : body.position;
    reconsider(world.brainOf(enemy));
}

} // namespace ledgehound
