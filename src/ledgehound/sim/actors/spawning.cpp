#include <ledgehound/ai/machine/state_machine.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/actors/player_meter.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/actors/targeting.hpp>
#include <ledgehound/sim/actors/tree_instances.hpp>
#include <ledgehound/sim/combat/actor_blocks.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/sim/hosting/host_targets.hpp>
#include <ledgehound/sim/props/props.hpp>
#include <ledgehound/sim/room/crowds.hpp>
#include <ledgehound/sim/room/doors.hpp>
#include <ledgehound/sim/room/dropped_coins.hpp>
#include <ledgehound/sim/room/pickups.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>

#include <limits>

namespace ledgehound {
namespace {

void grantStartingMovesAndHp(World& world, const Setup& setup) {
    PlayerProgress& progress = world.state.playerProgress;
    if (setup.carryOver) {
        progress.grantedMoves = setup.carryOver->grantedMoves;
        progress.extraHp = setup.carryOver->extraHp;
    }
    for (const std::string& move : world.content.room().grantedMoves) progress.grantMove(move);
    world.refreshPlayerMoves();
}

void spawnPlayer(World& world, const Setup& setup) {
    Player& player = world.state.player;
    player.god = setup.god;
    player.healthState.hp = player.fullHp = world.data().player.health.hp + world.state.playerProgress.extraHp;
    player.random = Random::fromSeedAndStream(setup.seed, playerId.index());
    world.state.interactions.tracksAllActors = !isPlainPlayer(world.data().player);
    placePlayer(world, setup.playerAt ? *setup.playerAt : findPlayerStart(world.content));

    // A player who starts over a pit or spikes must not respawn there for ever.
    const Vec2 start = player.body.position;
    const auto floor = findSafeFloorBelow(player.body.box(), world.mainWorker.collision);
    player.lastSafePosition = floor ? *floor : findSafePositionForPlayer(world, start, GroundRequirement::Floor);
    player.respawnPosition = floor ? start : player.lastSafePosition;
    world.eventSink(playerId)(ActorSpawned{{}, start});
    resetActorBlocks(world, player);
}

void applyCarryOver(World& world, const PlayerCarryOver& carryOver) {
    State& state = world.state;
    Player& player = state.player;
    player.healthState.hp = std::min(player.healthState.hp, carryOver.hp.value_or(player.healthState.hp));
    // The press that took the player through an exit must not take it straight back.
    player.held.set(Button::Interact);
    state.playerProgress.wallet = carryOver.wallet;
    state.playerProgress.droppedCoins = carryOver.shade;
    state.playerProgress.collectedPickupPlaces = carryOver.room.collectedPickupPlaces;
    if (carryOver.meter >= 0) addToMeter(world, carryOver.meter - readMeter(state, world.content));

    const std::vector<DoorDef>& doors = world.content.room().doors;
    for (std::size_t index = 0; index < doors.size(); ++index)
        if (std::ranges::count(carryOver.room.toggledDoorKeys, makeDoorSaveKey(doors[index])) > 0)
            setDoorOpen(world, DoorId::at(index), !doors[index].open);
    moveDroppedCoinsToSafeFloor(world);
    restorePickups(world, carryOver.room.pickups);
}

} // namespace

void spawnInitialActors(World& world, const Setup& setup) {
    world.state.seed = setup.seed;
    world.state.playerProgress.difficulty = setup.difficulty;
    world.state.spawnSlots.resize(world.content.room().actors.size());
    grantStartingMovesAndHp(world, setup);
    spawnPlayer(world, setup);
    if (setup.carryOver) applyCarryOver(world, *setup.carryOver);
    if (setup.isHosted) givePlayerToHost(world);
    if (setup.placed)
        initSpawnSlots(world, setup.carryOver ? setup.carryOver->room.enemies : std::span<const EnemyRecord>{});
    if (setup.placed) spawnCrowds(world);
    openClearedArenas(world);
    spawnPlacedProps(world, setup.carryOver ? setup.carryOver->room.brokenPropKeys : std::span<const std::string>{});
    for (const EnemyPlacement& actor : setup.spawns)
        spawnEnemy(world, {world.data().findEnemy(actor.id), actor.at, actor.facing});
}

void spawnEnemy(World& world, const SpawnEnemy& spawn, PlacementId placement) {
    State& state = world.state;
    if (spawn.kind.index() >= world.data().enemies.size()) return;
    const Archetype& kind = world.content.kind(spawn.kind);
    if (kind.def->isProp()) {
        spawnProp(world, spawn.kind, spawn.at);
        return;
    }
    const ActorId id{state.nextActorId.value++};
    world.reserve();
    const double hp = kind.def->health.hp;
    Enemy& enemy = state.enemies.emplace_back(
        Enemy{{.random = Random::fromSeedAndStream(state.seed, id.index()),
               .fullHp = hp,
               .id = id,
               .kind = spawn.kind,
               .facing = spawn.facing,
               .healthState = {.hp = hp}},
              {.placement = placement,
               .awareness = {.distance = std::numeric_limits<double>::infinity()},
               .fsm = {.state = kind.restState(), .stateEnteredTick = state.tick, .homeFacing = spawn.facing}}});
    initTargeting(world, enemy);
    placeEnemy(world, enemy, spawn.at);
    resetEnemyHome(world, enemy);
    startBehaviorTree(world, enemy);
    registerBoss(world, enemy);
    state.nextActiveBrainSelectionTick = state.tick;
    world.eventSink(id)(ActorSpawned{spawn.kind, enemy.body.position});
    resetActorBlocks(world, enemy);
}

void placeEnemy(World& world, Enemy& enemy, Vec2 feet) {
    const Archetype& kind = world.archetypeOf(enemy);
    world.mainWorker.navigator.interrupt(world.makeAiContext(enemy).agentContext());
    enemy.body = kind.def->bodyMotion.ignoresTerrain()
                     ? Body{.position = feet, .size = kind.profile.size}
                     : makeSafelyPlacedBody(kind.profile, feet,
                                            kind.walks() ? GroundRequirement::FloorBelow : GroundRequirement::None,
                                            world.terrain());
    if (!kind.flies()) snapToGround(enemy.body, kind.profile.motorParams, world.mainWorker.collision);
    enemy.previousPosition = enemy.navGoal = enemy.airNavGoal = enemy.body.position;
    enemy.healthState.knockbackUntil = distantPastTick;
    enemy.bobPhase = 0;
}

void resetEnemyHome(World& world, Enemy& enemy) {
    const Body& body = enemy.body;
    const Archetype& kind = world.archetypeOf(enemy);
    const bool falls = kind.crawls() ? !world.navWorld->crawlMesh(kind.profile)->nearest(body.position, crawlGrabRadius)
                                     : kind.walks() && !body.grounded() && !kind.def->bodyMotion.ignoresTerrain();
    enemy.fsm.home =
        falls ? findSafeFloorBelow(body.box(), world.mainWorker.collision).value_or(body.position) : body.position;
    refreshMoveGoalAndSpeed(world.makeAiContext(enemy));
}

} // namespace ledgehound
