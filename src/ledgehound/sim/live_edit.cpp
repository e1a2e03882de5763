#include <ledgehound/ai/machine/state_machine.hpp>
#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/actors/targeting.hpp>
#include <ledgehound/sim/actors/tree_instances.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/sim/combat/moveset_migration.hpp>
#include <ledgehound/sim/live_edit.hpp>
#include <ledgehound/sim/props/props.hpp>
#include <ledgehound/sim/room/dropped_coins.hpp>
#include <ledgehound/sim/room/pickups.hpp>
#include <ledgehound/sim/room/placement_matching.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// Maps ids of the old content to the new; the result is invalid for what was removed. An invalid ArchetypeId means the
/// player.
struct IdRemap {
    const Content& before;
    const Content& after;
    std::vector<PlacementId> placements = mapOldPlacementsToNew(before.room().actors, after.room().actors);

    ArchetypeId kind(ArchetypeId old) const {
        return old.valid() ? after.data().findEnemy(before.data().enemy(old).id) : old;
    }
    bool isRemoved(ArchetypeId old) const { return old.valid() && !kind(old).valid(); }

    AbilityId ability(ArchetypeId owner, AbilityId old) const {
        if (!old.valid() || isRemoved(owner)) return {};
        return findAbility(after.data().abilitiesForOwner(kind(owner)),
                           before.data().abilitiesForOwner(owner)[old.index()].id);
    }

    PlacementId placement(PlacementId old) const { return old.valid() ? placements[old.index()] : old; }
    bool isRemoved(const Enemy& enemy) const {
        return isRemoved(enemy.kind) || (enemy.placement.valid() && !placement(enemy.placement).valid());
    }

    void migrate(AbilityState& abilityState, ArchetypeId owner) const {
        const auto cooldownEndTicks = std::exchange(abilityState.cooldownEndTicks, {});
        for (std::size_t index = 0; index < before.data().abilitiesForOwner(owner).size(); ++index)
            if (const AbilityId now = ability(owner, AbilityId::at(index)); now.valid())
                abilityState.cooldownEndTicks[now.index()] = cooldownEndTicks[index];
        abilityState.lastUsedAbility = ability(owner, abilityState.lastUsedAbility);
        abilityState.requestedAbility = ability(owner, abilityState.requestedAbility);
        if (!abilityState.cast) return;
        abilityState.cast->ability = ability(owner, abilityState.cast->ability);
        if (!abilityState.cast->ability.valid()) abilityState.cast.reset();
    }

    /// False if the event names something that is gone.
    bool migrate(Event& event) const {
        const auto migrateArchetypeId = [&](ArchetypeId& owner) {
            return !isRemoved(std::exchange(owner, kind(owner)));
        };
        return std::visit(Overloaded{[&](ActorSpawned& spawned) { return migrateArchetypeId(spawned.kind); },
                                     [&](ActorDied& died) { return migrateArchetypeId(died.kind); },
                                     [&](AttackPhaseChanged& attacked) {
                                         attacked.ability = ability(attacked.kind, attacked.ability);
                                         return migrateArchetypeId(attacked.kind) && attacked.ability.valid();
                                     },
                                     [](auto&) { return true; }},
                          event.payload);
    }
};

/// A door that was edited, or is new, is as its room says; the others stay as they were.
DoorSet migrateDoors(const RoomDef& before, DoorSet closed, const RoomDef& after) {
    DoorSet carried = after.initiallyClosedDoors();
    for (std::size_t index = 0; index < after.doors.size(); ++index)
        if (const auto old = std::ranges::find(before.doors, after.doors[index]); old != before.doors.end())
            carried.set(DoorId::at(index),
                        closed.has(DoorId::at(static_cast<std::size_t>(old - before.doors.begin()))));
    return carried;
}

/// An actor that an edit adds starts as WaitingForKills, as all do when a run starts.
void migrateSpawnSlots(std::vector<SpawnSlot>& spawnSlots, const IdRemap& remap) {
    const auto old = std::exchange(
        spawnSlots, std::vector<SpawnSlot>(remap.after.room().actors.size(), {SpawnState::WaitingForKills}));
    for (std::size_t index = 0; index < old.size(); ++index)
        if (const PlacementId now = remap.placement(PlacementId::at(index)); now.valid())
            spawnSlots[now.index()] = old[index];
}

void rescaleHp(Actor& actor, double fullHp) {
    if (actor.fullHp != fullHp) actor.healthState.hp = actor.hpRatio() * fullHp;
    actor.fullHp = fullHp;
}

/// Gives a body its new size. False if it then no longer fits where it is.
bool tryResizeBody(Body& body, Vec2 size, const Terrain& terrain) {
    body.size = size;
    body.inHazard = terrain.overlaps(body.box(), {TerrainMaterial::Hazard});
    return hasFallenIntoPit(body.box()) || terrain.fits(body.box());
}

void migratePlayer(World& world, const IdRemap& remap) {
    Player& player = world.state.player;
    const PlayerDef& def = world.data().player;
    remap.migrate(player.abilityState, {});
    rescaleHp(player, def.health.hp + world.state.playerProgress.extraHp);
    if (!player.abilityState.cast) player.modifiers = player.blocks.lastingModifiers;
    world.state.interactions.tracksAllActors |= !isPlainPlayer(def);
    if (world.state.host.controlsPlayer) return;
    const Vec2 crouched{def.size.x, world.playerMoves().move.crouchHeight};
    if (!tryResizeBody(player.body, def.size, world.terrain()) &&
        !(crouched.y > 0 && tryResizeBody(player.body, crouched, world.terrain())))
        placePlayer(world, player.body.position);
    if (world.content.room().playerStart != remap.before.room().playerStart) {
        player.respawnPosition = findPlayerStart(world.content);
        if (world.content.room().playerStart) placePlayer(world, player.respawnPosition);
    }
    player.lastSafePosition = findSafePositionForPlayer(world, player.lastSafePosition, GroundRequirement::Floor);
}

/// Moves and turns an enemy if its placement was moved or turned.
void applyPlacementEdit(World& world, Enemy& enemy, const EnemyPlacement& was) {
    const EnemyPlacement& now = world.content.room().actors[enemy.placement.index()];
    if (now.facing != was.facing) enemy.facing = enemy.fsm.homeFacing = now.facing;
    if (now.at == was.at) return;
    placeEnemy(world, enemy, now.at);
    resetEnemyHome(world, enemy);
}

void migratePossession(State& state, const IdRemap& remap) {
    const Enemy* const enemy = state.possessedEnemy();
    if (!enemy) return;
    AbilityId& ability = state.possession.ability;
    if (ability.index() >= remap.before.data().abilitiesForOwner(enemy->kind).size()) return;
    ability = remap.ability(enemy->kind, ability);
}

void migrateParallelCasts(State& state, const IdRemap& remap) {
    for (ParallelCast& parallel : state.interactions.parallelCasts) {
        const Enemy* const owner = state.find(parallel.owner);
        parallel.cast.ability = owner ? remap.ability(owner->kind, parallel.cast.ability) : AbilityId{};
    }
    std::erase_if(state.interactions.parallelCasts,
                  [](const ParallelCast& parallel) { return !parallel.cast.ability.valid(); });
}

void migrateEnemy(World& world, Enemy& enemy, const IdRemap& remap) {
    const EnemyDef& was = remap.before.data().enemy(enemy.kind);
    const Archetype& kindBefore = remap.before.kind(enemy.kind);
    remap.migrate(enemy.abilityState, enemy.kind);
    enemy.kind = remap.kind(enemy.kind);
    const PlacementId placed = std::exchange(enemy.placement, remap.placement(enemy.placement));
    if (!enemy.alive()) return;

    const EnemyDef& def = *world.archetypeOf(enemy).def;
    rescaleHp(enemy, def.health.hp);
    if (!enemy.abilityState.cast) enemy.modifiers = enemy.blocks.lastingModifiers;
    initTargeting(world, enemy);
    const bool passesThroughWalls = enemy.motion && enemy.motion->terrain == TerrainResponse::Ignore;
    if ((!tryResizeBody(enemy.body, def.body.size, world.terrain()) && !passesThroughWalls) ||
        def.move.kind != was.move.kind)
        placeEnemy(world, enemy, enemy.body.position);
    if (!def.bodyMotion.ignoresTerrain())
        enemy.fsm.home = makeBodyAtNearestFreePosition(enemy.fsm.home, def.body.size, world.terrain()).position;
    if (placed.valid()) applyPlacementEdit(world, enemy, remap.before.room().actors[placed.index()]);
    migrateBehaviorTree(world, enemy, kindBefore);
    registerBoss(world, enemy);
    refreshMoveGoalAndSpeed(world.makeAiContext(enemy));
}

} // namespace

void swapContent(World& world, const Content& content) {
    const Content before = world.content;
    world.state.closedDoors = migrateDoors(before.room(), world.state.closedDoors, content.room());
    world.setContent(content);
    const IdRemap remap{before, world.content};
    migrateMovesets(world, before);
    migrateParallelCasts(world.state, remap);

    std::size_t kept = 0;
    for (Event& event : world.mainWorker.events)
        if (remap.migrate(event)) world.mainWorker.events[kept++] = event;
    world.mainWorker.events.resize(kept);

    migratePlayer(world, remap);
    migrateSpawnSlots(world.state.spawnSlots, remap);
    migratePickups(world, before.data().game.lootRules);
    moveDroppedCoinsToSafeFloor(world);
    migratePossession(world.state, remap);
    for (BossFight& fight : world.state.bossFights) fight.placement = remap.placement(fight.placement);
    std::erase_if(world.state.enemies, [&](const Enemy& enemy) { return remap.isRemoved(enemy); });
    for (Enemy& enemy : world.state.enemies) migrateEnemy(world, enemy, remap);
    migrateProps(world, before);
    triggerPendingSpawns(world);
    world.state.nextActiveBrainSelectionTick = world.now();
}

} // namespace ledgehound
