#include <ledgehound/ai/rest_behavior.hpp>
#include <ledgehound/ai/tree/blackboard.hpp>
#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/core/profiler.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/actors/possession.hpp>
#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/actors/tree_instances.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/sim/combat/forecast.hpp>
#include <ledgehound/sim/combat/moveset_migration.hpp>
#include <ledgehound/sim/hosting/host_damage.hpp>
#include <ledgehound/sim/hosting/host_targets.hpp>
#include <ledgehound/sim/live_edit.hpp>
#include <ledgehound/sim/props/prop_contacts.hpp>
#include <ledgehound/sim/props/prop_hits.hpp>
#include <ledgehound/sim/props/prop_physics.hpp>
#include <ledgehound/sim/props/props.hpp>
#include <ledgehound/sim/room/doors.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>
#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

template <class System, class... Arguments>
void runSystem(std::string_view name, System system, Arguments&... arguments) {
    const ProfileScope scope{name};
    system(arguments...);
}

void runSimulationTick(World& world, Buttons held) {
    const ProfileScope scope{"tick"};
    const std::size_t earlierEvents = world.mainWorker.events.size();
    world.mainWorker.collision.setTick(world.now());
    const Buttons playerButtons = world.state.possessedEnemy() ? Buttons{} : held;
    world.targetHits.clear();
    runSystem("place host targets", placeHostTargets, world, playerButtons);
    runSystem("update doors", updateDoors, world, playerButtons);
    runSystem("interact", interactWithCoinsOrExit, world, playerButtons);
    runSystem("control player", controlPlayer, world, playerButtons);
    runSystem("update chase goal", updatePlayerNavGoals, world);
    runSystem("wake enemies", wakeEnemies, world);
    runSystem("choose active brains", chooseActiveEnemies, world);
    runSystem("choose targets", chooseTargets, world);
    runSystem("sense", updateSenses, world);
    runSystem("start fights", startBossFights, world);
    runSystem("assign attack tokens", assignAttackTokens, world);
    runSystem("decide", updateBrains, world);

    runSystem("move enemies", moveEnemies, world);
    runSystem("control enemy", controlPossessedEnemy, world, held);
    runSystem("carry and pull", displaceHeldAndPulledActors, world);
    runSystem("teleport and emit", runTeleportsAndEmitters, world);
    runSystem("push props", pushPropsByWalkers, world);
    runSystem("move rigid bodies", moveRigidBodies, world);
    runSystem("update projectiles", updateProjectiles, world);
    runSystem("resolve hits", resolveHits, world);
    runSystem("strike with props", resolvePropStrikes, world);
    runSystem("burn", applyBurnDamageToCharacters, world);
    runSystem("react", runReactions, world);
    runSystem("block player at props", separatePlayerFromProps, world);
    runSystem("update props", updateProps, world);
    runSystem("resolve body overlap", resolveBodyOverlap, world);
    runSystem("process deaths", processDeaths, world);
    runSystem("update boss phases", updateBossPhases, world);
    runSystem("remove dead trees", removeTreesOfDeadEnemies, world);
    runSystem("move pickups", updatePickups, world);
    runSystem("touch checkpoints", updateCheckpoints, world);
    runSystem("despawn and respawn", despawnAndRespawn, world);
    dropUnusedMovesets(world);
    world.state.eventHash = computeHash(std::span{world.mainWorker.events}.subspan(earlierEvents));
    ++world.state.tick;
}

void moveActor(World& world, const MoveActor& command) {
    if (command.actor == playerId) {
        placePlayer(world, command.to);
    } else if (Enemy* enemy = world.state.find(command.actor)) {
        placeEnemy(world, *enemy, command.to);
        resetEnemyHome(world, *enemy);
    }
}

void removeEnemy(World& world, ActorId actor) {
    if (isPropId(actor)) return removeProp(world, actor);
    // To a host, what waits for an enemy's death must not wait for ever.
    if (const Enemy* const enemy = world.state.find(actor);
        enemy && enemy->alive() && enemy->placement.valid() && world.state.host.controlsPlayer)
        onPlacedEnemyDied(world, enemy->placement);
    std::erase_if(world.state.enemies, [&](const Enemy& enemy) { return enemy.id == actor; });
}

} // namespace

Simulation::Simulation(const Content& content, const Setup& setup)
    : Simulation(content, State{.closedDoors = content.room().initiallyClosedDoors()}) {
    spawnInitialActors(*world_, setup);
}

Simulation::Simulation(const Content& content, const State& state) : world_(std::make_unique<World>(content, state)) {}

Simulation::~Simulation() = default;
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;

void Simulation::apply(const Command& command) {
    World& world = *world_;
    std::visit(Overloaded{[&](const MoveActor& action) { moveActor(world, action); },
                          [&](const SpawnEnemy& action) { spawnEnemy(world, action); },
                          [&](const RemoveEnemy& action) { removeEnemy(world, action.actor); },
                          [&](const SetGodMode& action) { world.state.player.god = action.god; },
                          [&](const SetDoorOpen& action) { setDoorOpen(world, action.door, action.open); },
                          [&](const SwapContent& action) { swapContent(world, action.content); },
                          [&](const PossessEnemy& action) { possessEnemy(world, action); },
                          [&](const SetTarget& action) { setHostTarget(world, action); },
                          [&](const DealDamage& action) { dealDamage(world, action); }},
               command);
}

void Simulation::step(Buttons held) { runSimulationTick(*world_, held); }

std::span<const Event> Simulation::takeEvents() {
    World& world = *world_;
    world.scratch.takenEvents.reserve(world.mainWorker.events.capacity());
    world.scratch.takenEvents.assign(world.mainWorker.events.begin(), world.mainWorker.events.end());
    world.mainWorker.events.clear();
    return world.scratch.takenEvents;
}

std::span<const TargetHit> Simulation::targetHits() const { return world_->targetHits; }

void Simulation::restore(const Content& content, const State& state) {
    world_->state = state;
    world_->mainWorker.events.clear();
    world_->mainWorker.attackDecisions.clear();
    world_->targetHits.clear();
    world_->setContent(content);
    world_->reserve();
    indexAllProps(*world_);
}

const State& Simulation::state() const { return world_->state; }
const Content& Simulation::content() const { return world_->content; }
const NavWorld& Simulation::atlas() const { return *world_->navWorld; }

std::span<const AttackDecision> Simulation::attackDecisions() const { return world_->mainWorker.attackDecisions; }

// An AiContext may change its enemy, so these queries use a copy.

AttackRatings Simulation::getAttackRatings(const Enemy& enemy) const {
    Enemy copy = enemy;
    return world_->makeAiContext(copy).attackRatings();
}

Forecast Simulation::forecast(const Actor& actor) const { return forecastAbility(*world_, actor.id); }

std::vector<RecentHitbox> Simulation::getRecentHitboxes(const Actor& actor, Tick ticks) const {
    return findRecentHitboxes(*world_, actor, ticks);
}

Movesets Simulation::movesets() const { return world_->movesets(); }

std::vector<Vec2> Simulation::getEnemyPath(const Enemy& enemy) const {
    const Archetype& kind = world_->archetypeOf(enemy);
    if (!enemy.alive() || kind.isStationary()) return {};
    return world_->mainWorker.navigator.computeDebugPath(
        enemy.agent, enemy.body, kind.profile.withSpeedScale(enemy.speedMultiplier(world_->now())), kind.attackRanges,
        kind.def->move.kind, world_->now());
}

std::vector<Vec2> Simulation::getBlackboardValues(const Enemy& enemy) const {
    const TreeInstance* const running = state().findTreeInstance(enemy.id);
    if (!running) return {};
    Enemy copy = enemy;
    TreeInstance run = *running;
    // As the tree saw things in the tick that has just run.
    AiContext ai = world_->makeAiContext(copy);
    --ai.report.tick;
    std::vector<Vec2> values;
    for (std::size_t index = 0; index < builtInVariableCount + run.variables.size(); ++index)
        values.push_back(Blackboard{ai, run}.read(VariableId::at(index)));
    return values;
}

std::vector<Vec2> Simulation::getPatrolPoints(const Enemy& enemy) const {
    Enemy copy = enemy;
    const AiContext ai = world_->makeAiContext(copy);
    std::vector<Vec2> points;
    if (ai.kind.restState() == AiStateId::Patrol)
        for (std::size_t index = 0; index < patrolPointCount(ai); ++index) points.push_back(patrolPoint(ai, index));
    return points;
}

} // namespace ledgehound
