#include <ledgehound/ai/tree/think.hpp>
#include <ledgehound/sim/boss.hpp>
#include <ledgehound/sim/doors.hpp>
#include <ledgehound/sim/spawning.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

using Stage = Fight::Stage;

ArenaId arenaFor(const RoomDef& room, const Enemy& boss) {
    for (std::size_t index = 0; boss.placement.valid() && index < room.arenas.size(); ++index)
        if (hosts(room.arenas[index], room.actors[boss.placement.index()])) return ArenaId::at(index);
    return {};
}

const ArenaDef* arenaOf(const World& world, const Fight& fight) {
    const std::vector<ArenaDef>& arenas = world.content.room().arenas;
    return fight.arena.index() < arenas.size() ? &arenas[fight.arena.index()] : nullptr;
}

bool seals(const ArenaDef& arena, const DoorDef& door) { return std::ranges::count(arena.doors, door.name) > 0; }

/// Another boss of the same arena may still be fighting.
void workGates(World& world, const Fight& fight) {
    const ArenaDef* const arena = arenaOf(world, fight);
    if (!arena) return;
    const bool open = std::ranges::none_of(
        world.state.fights, [&](const Fight& other) { return other.raging() && other.arena == fight.arena; });
    const std::vector<DoorDef>& doors = world.content.room().doors;
    for (std::size_t index = 0; index < doors.size(); ++index)
        if (seals(*arena, doors[index])) setDoor(world, DoorId::at(index), open);
}

/// Clear of the doorways too, or a closing door might put the player back outside.
bool playerEntered(const World& world, const ArenaDef& arena) {
    const Body& body = world.state.player.body;
    const auto blocked = [&](const DoorDef& door) { return seals(arena, door) && door.box().overlaps(body.box()); };
    return arena.area().contains(body.centre()) && std::ranges::none_of(world.content.room().doors, blocked);
}

bool noticed(const Enemy& boss, const SensesDef& senses) {
    return boss.engaged() || boss.vitals.hitAt != longAgo ||
           (boss.awareness.noticedFor > ticksIn(senses.reactionTime) && boss.awareness.distance <= senses.chaseRadius);
}

/// Gives the boss the phase's speed and attacks; with no phase, its own.
void equip(Enemy& boss, const EnemyDef& def, const PhaseDef* phase) {
    boss.haste = phase ? phase->speed : 1;
    boss.arsenal.barred = 0;
    for (std::size_t index = 0; phase && !phase->attacks.empty() && index < def.abilities.size(); ++index) {
        const AbilityDef& ability = def.abilities[index];
        if (ability.category == Category::Attack && std::ranges::count(phase->attacks, ability.id) == 0)
            boss.arsenal.barred |= 1U << index;
    }
}

void switchTo(World& world, Fight& fight, Enemy& boss, PhaseId phase) {
    const Brain brain = world.brainOf(boss);
    brain.caster().interrupt();
    fight.phase = phase;
    equip(boss, brain.def(), phaseOf(fight, world.state, world.data()));
    TreeRun& run = *world.state.treeOf(boss.id);
    restartTree(brain, run);
    run.phase = phase;
    run.alerted = phase.valid();
}

void enterPhase(World& world, Fight& fight, Enemy& boss, PhaseId id) {
    switchTo(world, fight, boss, id);
    const Brain brain = world.brainOf(boss);
    fight.transition = {world.now(), world.now() + ticksIn(brain.def().boss.phases[id.index()].transitionTime)};
    boss.vitals.invulnerableUntil = fight.transition.until;
    brain.facePlayer();
    brain.report(PhaseChanged{id.value + 1});
}

void begin(World& world, Fight& fight, Enemy& boss) {
    fight.stage = Stage::Raging;
    world.reporter(boss.id)(FightStarted{});
    workGates(world, fight);
    enterPhase(world, fight, boss, PhaseId{0});
}

/// What the boss has sent out goes with the fight.
void end(World& world, Fight& fight, bool won) {
    // Even if won: it must stop raging for its gates to open, and is then erased.
    fight.stage = Stage::Lost;
    world.reporter(fight.boss)(FightEnded{won});
    workGates(world, fight);
    std::erase_if(world.state.projectiles, [&](const Projectile& shot) { return shot.owner == fight.boss; });
}

void reset(World& world, Fight& fight, Enemy& boss) {
    switchTo(world, fight, boss, {});
    fight.stage = Stage::Waiting;
    fight.transition = {};
    boss.vitals = {.hp = world.kindOf(boss).def->health.hp};
    boss.arsenal.readyAt = {};
    boss.facing = boss.mind.homeFacing;
    boss.tactics = {};
    placeEnemy(world, boss, fight.post);
    makeHome(world, boss);
    std::erase_if(world.state.enemies, [&](const Enemy& enemy) { return enemy.tactics.summoner == fight.boss; });
}

void wait(World& world, Fight& fight, Enemy& boss) {
    const ArenaDef* const arena = arenaOf(world, fight);
    fight.post = boss.mind.home;
    // It cannot be worn down from outside its arena.
    if (arena) boss.vitals.invulnerableUntil = world.now() + 1;
    if (arena ? playerEntered(world, *arena) : noticed(boss, world.kindOf(boss).def->senses)) begin(world, fight, boss);
}

/// In its arena a boss is never paused, and never loses the player.
void keepWatch(World& world, Enemy& boss) {
    const Quarry quarry = world.quarry();
    boss.active = true;
    locate(boss, world.kindOf(boss), quarry, world.now());
    if (!boss.mind.pursuit.ignoring) world.state.treeOf(boss.id)->alerted = true;
}

void changePhases(World& world, Fight& fight, Enemy& boss) {
    const EnemyDef& def = *world.kindOf(boss).def;
    if (const PhaseId asked = world.state.treeOf(boss.id)->nextPhase; asked.valid())
        enterPhase(world, fight, boss, asked);
    for (std::size_t index = fight.phase.index() + 1; index < def.boss.phases.size(); ++index)
        if (boss.vitals.hp / def.health.hp <= def.boss.phases[index].hpThreshold)
            enterPhase(world, fight, boss, PhaseId::at(index));
}

/// Null once it is dead, gone, or edited into a plain enemy.
Enemy* livingBoss(World& world, const Fight& fight) {
    Enemy* const boss = world.state.find(fight.boss);
    return boss && boss->alive() && !world.kindOf(*boss).def->boss.phases.empty() ? boss : nullptr;
}

} // namespace

const Fight* ragingFight(const State& state) {
    const auto found = std::ranges::find_if(state.fights, &Fight::raging);
    return found == state.fights.end() ? nullptr : &*found;
}

const PhaseDef* phaseOf(const Fight& fight, const State& state, const Data& data) {
    const Enemy* const boss = state.find(fight.boss);
    if (!boss) return nullptr;
    const std::vector<PhaseDef>& phases = data.enemy(boss->kind).boss.phases;
    return fight.phase.index() < phases.size() ? &phases[fight.phase.index()] : nullptr;
}

Theme themeOf(const State& state, const Data& data) {
    const Fight* const fight = ragingFight(state);
    const PhaseDef* const phase = fight ? phaseOf(*fight, state, data) : nullptr;
    return phase ? phase->music : Theme::None;
}

bool standsStill(const State& state, ActorId actor) {
    const Fight* const fight = state.fightOf(actor);
    if (!fight) return false;
    return fight->raging() ? fight->transition.on(state.tick) : fight->stage == Stage::Lost || fight->arena.valid();
}

void checkArenas(const Content& content, Diagnostics& diagnostics) {
    const RoomDef& room = content.room();
    std::vector<std::string_view> doors;
    for (const DoorDef& door : room.doors) doors.emplace_back(door.name);
    for (const ArenaDef& arena : room.arenas) {
        const auto fights = [&](const Placement& actor) {
            const KindId kind = content.data().findEnemy(actor.id);
            return hosts(arena, actor) && (!kind.valid() || !content.data().enemy(kind).boss.phases.empty());
        };
        if (std::ranges::none_of(room.actors, fights))
            diagnostics.error(
                arena.source,
                fmt::format("the room places no boss called '{}'; a boss is an enemy with a [[phase]]", arena.boss));
        for (const std::string& name : arena.doors)
            if (std::ranges::count(doors, name) == 0)
                diagnostics.error(arena.source,
                                  fmt::format("this arena names no door '{}'{}", name, didYouMean(name, doors)));
    }
}

void enlistBoss(World& world, Enemy& enemy) {
    const EnemyDef& def = *world.kindOf(enemy).def;
    std::vector<Fight>& fights = world.state.fights;
    if (def.boss.phases.empty()) return equip(enemy, def, nullptr);
    auto fight = std::ranges::lower_bound(fights, enemy.id, {}, &Fight::boss);
    if (fight == fights.end() || fight->boss != enemy.id)
        fight = fights.insert(fight, {.boss = enemy.id, .post = enemy.mind.home});
    fight->arena = arenaFor(world.content.room(), enemy);
    if (fight->phase.value >= std::ssize(def.boss.phases))
        switchTo(world, *fight, enemy, PhaseId::at(def.boss.phases.size() - 1));
    equip(enemy, def, phaseOf(*fight, world.state, world.data()));
}

void openWonArenas(World& world) {
    const RoomDef& room = world.content.room();
    for (std::size_t arena = 0; arena < room.arenas.size(); ++arena) {
        bool won = true;
        for (std::size_t index = 0; index < room.actors.size(); ++index)
            if (hosts(room.arenas[arena], room.actors[index]))
                won = won && world.state.posts[index].presence == Presence::Dead;
        if (won) workGates(world, {.arena = ArenaId::at(arena)});
    }
}

void startFights(World& world) {
    if (!world.state.player.alive()) return;
    for (Fight& fight : world.state.fights) {
        Enemy* const boss = livingBoss(world, fight);
        if (!boss) continue;
        if (fight.stage == Stage::Lost)
            reset(world, fight, *boss);
        else if (fight.stage == Stage::Waiting)
            wait(world, fight, *boss);
        if (fight.raging() && fight.arena.valid()) keepWatch(world, *boss);
    }
}

void judgeFights(World& world) {
    for (Fight& fight : world.state.fights) {
        if (!fight.raging()) continue;
        Enemy* const boss = livingBoss(world, fight);
        if (boss && world.state.player.alive())
            changePhases(world, fight, *boss);
        else
            end(world, fight, boss == nullptr);
    }
    std::erase_if(world.state.fights, [&](const Fight& fight) { return livingBoss(world, fight) == nullptr; });
}

} // namespace ledgehound
