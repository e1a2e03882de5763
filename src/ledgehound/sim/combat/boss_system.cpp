#include <ledgehound/ai/tree/tree_brain.hpp>
#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/combat/actor_blocks.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/sim/room/doors.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>
#include <ledgehound/sim/setup.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

using FightState = BossFight::FightState;

ArenaId findArenaForBoss(const RoomDef& room, const Enemy& boss) {
    for (std::size_t index = 0; boss.placement.valid() && index < room.arenas.size(); ++index)
        if (isArenaBoss(room.arenas[index], room.actors[boss.placement.index()])) return ArenaId::at(index);
    return {};
}

const ArenaDef* findFightArena(const World& world, const BossFight& fight) {
    const std::vector<ArenaDef>& arenas = world.content.room().arenas;
    return fight.arena.index() < arenas.size() ? &arenas[fight.arena.index()] : nullptr;
}

bool isArenaDoor(const ArenaDef& arena, const DoorDef& door) { return std::ranges::count(arena.doors, door.name) > 0; }

/// Whether a chain of overlapping arenas joins these two.
bool areArenasJoined(const RoomDef& room, ArenaId first, ArenaId second) {
    if (first == second) return true;
    if (first.index() >= room.arenas.size() || second.index() >= room.arenas.size()) return false;
    std::vector<std::size_t> joined{first.index()};
    for (std::size_t next = 0; next < joined.size(); ++next)
        for (std::size_t index = 0; index < room.arenas.size(); ++index)
            if (room.arenas[index].area().overlaps(room.arenas[joined[next]].area()) &&
                std::ranges::count(joined, index) == 0)
                joined.push_back(index);
    return std::ranges::count(joined, second.index()) > 0;
}

/// Whether another boss that shares this one's fight is in that state. All the bosses with no arena share one.
bool isAnyPartner(const World& world, const BossFight& fight, FightState fightState) {
    return std::ranges::any_of(world.state.bossFights, [&](const BossFight& other) {
        return &other != &fight && other.fightState == fightState &&
               areArenasJoined(world.content.room(), fight.arena, other.arena);
    });
}

/// Of this arena and of those that are joined to it.
void setArenaDoorsOpen(World& world, ArenaId arena, bool open) {
    const RoomDef& room = world.content.room();
    for (std::size_t other = 0; other < room.arenas.size(); ++other) {
        if (!areArenasJoined(room, arena, ArenaId::at(other))) continue;
        for (std::size_t index = 0; index < room.doors.size(); ++index)
            if (isArenaDoor(room.arenas[other], room.doors[index])) setDoorOpen(world, DoorId::at(index), open);
    }
}

/// Clear of the doorways too, or a closing door might put the player back outside.
bool hasPlayerEnteredArena(const World& world, const ArenaDef& arena) {
    const Body& body = world.state.player.body;
    const auto blocked = [&](const DoorDef& door) {
        return door.box().overlaps(body.box()) &&
               std::ranges::any_of(world.content.room().arenas,
                                   [&](const ArenaDef& each) { return isArenaDoor(each, door); });
    };
    return arena.area().contains(body.centre()) && std::ranges::none_of(world.content.room().doors, blocked);
}

bool hasBossNoticedPlayer(const Enemy& boss, const SensesDef& senses) {
    return boss.engaged() || boss.healthState.lastHitTick != distantPastTick ||
           (boss.awareness.targetNoticeableTicks > secondsToTicks(senses.reactionTime) &&
            boss.awareness.distance <= senses.chaseRadius);
}

/// Gives the boss the phase's speed and attacks; with no phase, its own.
void applyPhaseModifiers(Enemy& boss, const EnemyDef& def, const PhaseDef* phase) {
    boss.phaseSpeedMultiplier = phase ? phase->speed : 1;
    boss.abilityState.disabledAbilityMask = 0;
    for (std::size_t index = 0; phase && !phase->attacks.empty() && index < def.abilities.size(); ++index) {
        const AbilityDef& ability = def.abilities[index];
        if (ability.category == AbilityCategory::Attack && std::ranges::count(phase->attacks, ability.id) == 0)
            boss.abilityState.disabledAbilityMask |= 1U << index;
    }
}

void setBossPhase(World& world, BossFight& fight, Enemy& boss, PhaseId phase) {
    const AiContext ai = world.makeAiContext(boss);
    ai.abilityRunner().interrupt();
    std::erase_if(world.state.interactions.parallelCasts,
                  [&](const ParallelCast& cast) { return cast.owner == boss.id; });
    fight.phase = phase;
    applyPhaseModifiers(boss, ai.def(), currentBossPhase(fight, world.state, world.data()));
    TreeInstance& run = *world.state.findTreeInstance(boss.id);
    restartTree(ai, run);
    run.phase = phase;
    run.alerted = phase.valid();
}

void enterBossPhase(World& world, BossFight& fight, Enemy& boss, PhaseId id) {
    setBossPhase(world, fight, boss, id);
    const AiContext ai = world.makeAiContext(boss);
    fight.transition = {world.now(), world.now() + secondsToTicks(ai.def().boss.phases[id.index()].transitionTime)};
    boss.healthState.invulnerableUntil = fight.transition.until;
    ai.faceTarget();
    ai.report(BossPhaseChanged{id.value + 1});
}

void beginBossFight(World& world, BossFight& fight, Enemy& boss) {
    fight.fightState = FightState::InProgress;
    if (!isAnyPartner(world, fight, FightState::InProgress)) world.eventSink(boss.id)(BossFightStarted{});
    setArenaDoorsOpen(world, fight.arena, false);
    enterBossPhase(world, fight, boss, PhaseId{0});
}

/// Ends one boss's part, and removes its shots. The fight ends with its last boss.
void endBossFight(World& world, BossFight& fight, bool isDefeated) {
    fight.fightState = isDefeated ? FightState::BossDefeated : FightState::Lost;
    if (!isAnyPartner(world, fight, FightState::InProgress)) {
        world.eventSink(fight.boss)(BossFightEnded{isDefeated && !isAnyPartner(world, fight, FightState::Lost)});
        setArenaDoorsOpen(world, fight.arena, true);
    }
    std::erase_if(world.state.projectiles, [&](const Projectile& shot) {
        const bool isFromItsDeath = isDefeated && shot.markedTick == world.now() &&
                                    world.movesets()[shot.moveset].blocks.reactsTo(ReactionTrigger::Death);
        return shot.owner == fight.boss && !isFromItsDeath;
    });
}

void removeDescendants(State& state, ActorId ancestor) {
    std::erase_if(state.enemies, [&](const Enemy& enemy) { return enemy.summon.firstSummoner == ancestor; });
}

void resetBossFight(World& world, BossFight& fight, Enemy& boss) {
    setBossPhase(world, fight, boss, {});
    fight.fightState = FightState::Waiting;
    fight.transition = {};
    boss.healthState = {.hp = world.archetypeOf(boss).def->health.hp};
    boss.abilityState.cooldownEndTicks = {};
    boss.facing = boss.fsm.homeFacing;
    boss.attackToken = {};
    boss.retreating = false;
    boss.turning = {};
    boss.summon.livingSummonCount = 0;
    resetActorBlocks(world, boss);
    placeEnemy(world, boss, fight.waitPosition);
    resetEnemyHome(world, boss);
    removeDescendants(world.state, fight.boss);
}

void updateWaitingBoss(World& world, BossFight& fight, Enemy& boss) {
    const ArenaDef* const arena = findFightArena(world, fight);
    fight.waitPosition = boss.fsm.home;
    // The boss cannot be damaged from outside its arena.
    if (arena) boss.healthState.invulnerableUntil = world.now() + 1;
    if (arena ? hasPlayerEnteredArena(world, *arena) || isAnyPartner(world, fight, FightState::InProgress)
              : hasBossNoticedPlayer(boss, world.archetypeOf(boss).def->senses))
        beginBossFight(world, fight, boss);
}

/// In its arena a boss is never paused, and never loses the player.
void keepBossAlerted(World& world, Enemy& boss) {
    const Target target = world.targetOf(boss);
    boss.active = true;
    revealTargetPosition(boss, world.archetypeOf(boss), target, world.now());
    if (!boss.fsm.pursuit.ignoringTarget) world.state.findTreeInstance(boss.id)->alerted = true;
}

void advanceBossPhase(World& world, BossFight& fight, Enemy& boss) {
    const EnemyDef& def = *world.archetypeOf(boss).def;
    if (const PhaseId asked = world.state.findTreeInstance(boss.id)->nextPhase; asked.valid())
        enterBossPhase(world, fight, boss, asked);
    for (std::size_t index = fight.phase.index() + 1; index < def.boss.phases.size(); ++index)
        if (boss.healthState.hp / def.health.hp <= def.boss.phases[index].hpThreshold)
            enterBossPhase(world, fight, boss, PhaseId::at(index));
}

/// Null once it is dead, gone, or edited into a plain enemy.
Enemy* findLivingBoss(World& world, const BossFight& fight) {
    Enemy* const boss = world.state.find(fight.boss);
    return boss && boss->alive() && !world.archetypeOf(*boss).def->boss.phases.empty() ? boss : nullptr;
}

/// A fight that the player has lost starts again with all its bosses.
void reviveDefeatedPartners(World& world) {
    std::vector<BossFight>& fights = world.state.bossFights;
    for (;;) {
        const auto defeated = std::ranges::find_if(fights, [&](const BossFight& fight) {
            return fight.fightState == FightState::BossDefeated && isAnyPartner(world, fight, FightState::Lost);
        });
        if (defeated == fights.end()) return;
        const PlacementId placement = defeated->arena.valid() ? defeated->placement : PlacementId{};
        if (placement.valid()) removeDescendants(world.state, defeated->boss);
        fights.erase(defeated);
        if (placement.valid()) respawnPlacedEnemy(world, placement);
    }
}

} // namespace

const BossFight* findActiveBossFight(const State& state) {
    const auto found = std::ranges::find_if(state.bossFights, &BossFight::isInProgress);
    return found == state.bossFights.end() ? nullptr : &*found;
}

const PhaseDef* currentBossPhase(const BossFight& fight, const State& state, const Data& data) {
    const Enemy* const boss = state.find(fight.boss);
    if (!boss) return nullptr;
    const std::vector<PhaseDef>& phases = data.enemy(boss->kind).boss.phases;
    return fight.phase.index() < phases.size() ? &phases[fight.phase.index()] : nullptr;
}

MusicTheme currentBossMusic(const State& state, const Data& data) {
    const BossFight* const fight = findActiveBossFight(state);
    const PhaseDef* const phase = fight ? currentBossPhase(*fight, state, data) : nullptr;
    return phase ? phase->music : MusicTheme::None;
}

bool isBossHeldIdle(const State& state, ActorId actor) {
    const BossFight* const fight = state.findBossFight(actor);
    if (!fight) return false;
    return fight->isInProgress() ? fight->transition.isActive(state.tick)
                                 : fight->fightState == FightState::Lost || fight->arena.valid();
}

Vec2 findPlaceBeforeArena(const Content& content) {
    const RoomDef& room = content.room();
    if (room.arenas.empty() || room.checkpoints.empty()) return findPlayerStart(content);
    return std::ranges::min(room.checkpoints, {},
                            [&](const CheckpointDef& checkpoint) {
                                return distance(checkpoint.at, room.arenas.front().area().clamp(checkpoint.at));
                            })
        .at;
}

void checkArenas(const Content& content, Diagnostics& diagnostics) {
    const RoomDef& room = content.room();
    std::vector<std::string_view> doors;
    for (const DoorDef& door : room.doors) doors.emplace_back(door.name);
    for (const ArenaDef& arena : room.arenas) {
        const auto bossFights = [&](const EnemyPlacement& actor) {
            const ArchetypeId kind = content.data().findEnemy(actor.id);
            return isArenaBoss(arena, actor) && (!kind.valid() || !content.data().enemy(kind).boss.phases.empty());
        };
        if (std::ranges::none_of(room.actors, bossFights))
            diagnostics.error(
                arena.source,
                fmt::format("the room places no boss called '{}'; a boss is an enemy with a [[phase]]", arena.boss));
        for (const std::string& name : arena.doors)
            if (std::ranges::count(doors, name) == 0)
                diagnostics.error(arena.source,
                                  fmt::format("this arena names no door '{}'{}", name, didYouMean(name, doors)));
    }
}

void registerBoss(World& world, Enemy& enemy) {
    const EnemyDef& def = *world.archetypeOf(enemy).def;
    std::vector<BossFight>& bossFights = world.state.bossFights;
    if (def.boss.phases.empty()) return applyPhaseModifiers(enemy, def, nullptr);
    auto fight = std::ranges::lower_bound(bossFights, enemy.id, {}, &BossFight::boss);
    if (fight != bossFights.end() && fight->boss == enemy.id && fight->fightState == FightState::BossDefeated)
        fight = bossFights.erase(fight);
    if (fight == bossFights.end() || fight->boss != enemy.id)
        fight = bossFights.insert(fight, {.boss = enemy.id, .waitPosition = enemy.fsm.home});
    if (!enemy.summon.summoner.valid()) fight->arena = findArenaForBoss(world.content.room(), enemy);
    fight->placement = enemy.placement;
    if (fight->phase.value >= std::ssize(def.boss.phases))
        setBossPhase(world, *fight, enemy, PhaseId::at(def.boss.phases.size() - 1));
    applyPhaseModifiers(enemy, def, currentBossPhase(*fight, world.state, world.data()));
}

void joinSummonersFight(World& world, Enemy& spawned) {
    const BossFight* const summoners = world.state.findBossFight(spawned.summon.summoner);
    const auto own = std::ranges::find(world.state.bossFights, spawned.id, &BossFight::boss);
    if (!summoners || !summoners->isInProgress() || own == world.state.bossFights.end()) return;
    own->arena = summoners->arena;
    beginBossFight(world, *own, spawned);
}

void openClearedArenas(World& world) {
    const RoomDef& room = world.content.room();
    for (std::size_t arena = 0; arena < room.arenas.size(); ++arena) {
        bool won = true;
        for (std::size_t index = 0; index < room.actors.size(); ++index)
            if (isArenaBoss(room.arenas[arena], room.actors[index]))
                won = won && world.state.spawnSlots[index].spawnState == SpawnState::Dead;
        if (won) setArenaDoorsOpen(world, ArenaId::at(arena), true);
    }
}

void startBossFights(World& world) {
    if (!world.state.player.alive()) return;
    reviveDefeatedPartners(world);
    for (BossFight& fight : world.state.bossFights) {
        Enemy* const boss = findLivingBoss(world, fight);
        if (!boss) continue;
        if (fight.fightState == FightState::Lost)
            resetBossFight(world, fight, *boss);
        else if (fight.fightState == FightState::Waiting)
            updateWaitingBoss(world, fight, *boss);
        if (fight.isInProgress() && fight.arena.valid()) keepBossAlerted(world, *boss);
    }
}

void updateBossPhases(World& world) {
    for (BossFight& fight : world.state.bossFights) {
        if (!fight.isInProgress()) continue;
        Enemy* const boss = findLivingBoss(world, fight);
        if (boss && world.state.player.alive())
            advanceBossPhase(world, fight, *boss);
        else
            endBossFight(world, fight, boss == nullptr);
    }
    std::vector<BossFight>& fights = world.state.bossFights;
    for (std::size_t index = fights.size(); index-- > 0;) {
        const BossFight& fight = fights[index];
        const bool awaitsPartner =
            fight.fightState == FightState::BossDefeated &&
            (isAnyPartner(world, fight, FightState::InProgress) || isAnyPartner(world, fight, FightState::Lost));
        if (!awaitsPartner && !findLivingBoss(world, fight))
            fights.erase(fights.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

} // namespace ledgehound
