#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/room/doors.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

const EnemyPlacement& placementAt(const World& world, PlacementId placement) {
    return world.content.room().actors[placement.index()];
}

void setSpawnState(World& world, PlacementId placement, SpawnState spawnState) {
    SpawnSlot& slot = world.state.spawnSlots[placement.index()];
    slot.spawnState = spawnState;
    slot.since = world.state.nextActiveBrainSelectionTick = world.now();
}

bool areAllDead(const World& world, const std::vector<std::string>& names) {
    const std::vector<EnemyPlacement>& actors = world.content.room().actors;
    return std::ranges::all_of(names, [&](const std::string& name) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(actors, name, &EnemyPlacement::name) - actors.begin());
        return index < actors.size() && world.state.spawnSlots[index].spawnState == SpawnState::Dead;
    });
}

void spawnFromSlot(World& world, PlacementId placement) {
    const EnemyPlacement& actor = placementAt(world, placement);
    const ArchetypeId kind = world.data().findEnemy(actor.id);
    // A live edit may have taken its kind away while it waited.
    if (!kind.valid()) return setSpawnState(world, placement, SpawnState::Excluded);
    spawnEnemy(world, {kind, actor.at, actor.facing}, placement);
    Enemy& enemy = world.state.enemies.back();
    enemy.healthState.hp =
        std::min(enemy.healthState.hp, world.state.spawnSlots[placement.index()].hp.value_or(enemy.healthState.hp));

    const bool emergesFromGround = actor.emergeTime > 0;
    setSpawnState(world, placement,
                  emergesFromGround    ? SpawnState::Emerging
                  : actor.zone.empty() ? SpawnState::Awake
                                       : SpawnState::Asleep);
    if (!emergesFromGround) return;
    enemy.healthState.invulnerableUntil = world.now() + secondsToTicks(actor.emergeTime);
    world.eventSink(enemy.id)(EnemyWoke{true, enemy.body.position});
}

void triggerSpawnSlot(World& world, PlacementId placement) {
    const EnemyPlacement& actor = placementAt(world, placement);
    if (actor.emergeTime > 0 && !actor.zone.empty())
        setSpawnState(world, placement, SpawnState::WaitingForPlayer);
    else
        spawnFromSlot(world, placement);
}

/// Opens each door whose `opensAfterDeathsOf` enemies are all dead, if `deadName` is one of them.
void openDoorsAfterDeath(World& world, const std::string& deadName) {
    const std::vector<DoorDef>& doors = world.content.room().doors;
    for (std::size_t index = 0; index < doors.size(); ++index)
        if (const auto& requiredKills = doors[index].opensAfterDeathsOf;
            std::ranges::count(requiredKills, deadName) > 0 && areAllDead(world, requiredKills))
            setDoorOpen(world, DoorId::at(index), true);
}

bool isPlayerInActivationZone(const World& world, const EnemyPlacement& actor) {
    const Player& player = world.state.player;
    return player.alive() && (actor.zone.empty() || actor.activationZoneBox().overlaps(player.body.box()));
}

void updateWakeState(World& world, const Enemy& enemy) {
    const SpawnSlot& slot = world.state.spawnSlots[enemy.placement.index()];
    const EnemyPlacement& actor = placementAt(world, enemy.placement);
    if (slot.spawnState == SpawnState::Asleep &&
        (isPlayerInActivationZone(world, actor) || enemy.healthState.lastHitTick >= slot.since)) {
        setSpawnState(world, enemy.placement, SpawnState::Awake);
        world.eventSink(enemy.id)(EnemyWoke{false, enemy.body.position});
    } else if (slot.spawnState == SpawnState::Emerging &&
               world.now() - slot.since >= secondsToTicks(actor.emergeTime)) {
        setSpawnState(world, enemy.placement, SpawnState::Awake);
    }
}

} // namespace

void triggerPendingSpawns(World& world) {
    for (std::size_t index = 0; index < world.state.spawnSlots.size(); ++index)
        if (world.state.spawnSlots[index].spawnState == SpawnState::WaitingForKills &&
            areAllDead(world, world.content.room().actors[index].spawnsAfterDeathsOf))
            triggerSpawnSlot(world, PlacementId::at(index));
}

void initSpawnSlots(World& world, std::span<const EnemyRecord> records) {
    const std::vector<EnemyPlacement>& actors = world.content.room().actors;
    const std::vector<const EnemyRecord*> matched = matchEnemyRecords(actors, records);
    for (std::size_t index = 0; index < actors.size(); ++index) {
        const SavedEnemyCondition outcome =
            matched[index] != nullptr ? matched[index]->outcome : SavedEnemyCondition::Unhurt;
        SpawnSlot& slot = world.state.spawnSlots[index];
        slot.spawnState = outcome == SavedEnemyCondition::Dead ? SpawnState::Dead : SpawnState::WaitingForKills;
        if (outcome == SavedEnemyCondition::Wounded && matched[index]->hp > 0) slot.hp = matched[index]->hp;
    }
    for (std::size_t index = 0; index < actors.size(); ++index)
        if (world.state.spawnSlots[index].spawnState == SpawnState::Dead)
            openDoorsAfterDeath(world, actors[index].name);
    triggerPendingSpawns(world);
}

void onPlacedEnemyDied(World& world, PlacementId placement) {
    world.state.spawnSlots[placement.index()] = {.spawnState = SpawnState::Dead, .since = world.now()};
    const std::string& name = placementAt(world, placement).name;
    if (name.empty()) return;
    openDoorsAfterDeath(world, name);
    triggerPendingSpawns(world);
}

void respawnPlacedEnemy(World& world, PlacementId placement) { spawnFromSlot(world, placement); }

void wakeEnemies(World& world) {
    for (std::size_t index = 0; index < world.state.spawnSlots.size(); ++index)
        if (world.state.spawnSlots[index].spawnState == SpawnState::WaitingForPlayer &&
            isPlayerInActivationZone(world, world.content.room().actors[index]))
            spawnFromSlot(world, PlacementId::at(index));
    for (const Enemy& enemy : world.state.enemies)
        if (enemy.placement.valid()) updateWakeState(world, enemy);
}

SpawnState getSpawnState(const State& state, const Enemy& enemy) {
    return enemy.placement.valid() ? state.spawnSlots[enemy.placement.index()].spawnState : SpawnState::Awake;
}

} // namespace ledgehound
