#include <ledgehound/ai/enemy_movement.hpp>
#include <ledgehound/ai/pursuit_timeout.hpp>
#include <ledgehound/core/prefetch.hpp>
#include <ledgehound/sim/actors/enemy_batches.hpp>
#include <ledgehound/sim/actors/tree_instances.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

constexpr Tick activeBrainUpdateInterval = 10;

/// A resting brain runs only in every second tick, half of them in each.
bool shouldThinkThisTick(const Enemy& enemy, Tick now) {
    return enemy.alive() && !enemy.paused() &&
           (!enemy.resting() || (now + enemy.id.value) % 2 == 1 || enemy.abilityState.cast);
}

/// The middle of the player, or of another target of the host that is nearer.
Vec2 findNearestPlayerCentre(const State& state, Vec2 point) {
    const Actor* nearest = &state.player;
    for (const Actor& actor : state.host.extraActors)
        if (actor.alive() &&
            (!nearest->alive() || distance(actor.body.centre(), point) < distance(nearest->body.centre(), point)))
            nearest = &actor;
    return nearest->body.centre();
}

/// Lowest for those in a fight, then for those that would start one if their brains ran, and within each the nearest.
double computeActivityRank(const World& world, const Enemy& enemy) {
    constexpr double beyondAnyRoom = 1e7;
    const Vec2 player = findNearestPlayerCentre(world.state, enemy.body.centre());
    const double apart = distance(enemy.body.centre(), player);
    if (enemy.engaged()) return apart;
    const SensesDef& senses = world.archetypeOf(enemy).def->senses;
    const bool wouldEngage =
        apart <= senses.chaseRadius && !enemy.fsm.pursuit.ignoringTarget &&
        !(senses.needsSight && world.terrain().isLineBlocked(enemy.body.centre(), player, senses.sightBlockers));
    return apart + (wouldEngage ? 1 : 2) * beyondAnyRoom;
}

/// A horde is larger than the CPU cache, so each pass prefetches the enemy a few places ahead.
template <class Fetch, class Visit> void forEachWithPrefetch(std::span<Enemy> enemies, Fetch fetch, Visit visit) {
    constexpr std::size_t lead = 3;
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        if (index + lead < enemies.size()) fetch(enemies[index + lead]);
        visit(enemies[index]);
    }
}

constexpr auto prefetchForSenses = [](const Enemy& enemy) {
    prefetch(enemy.id, enemy.body, enemy.healthState.hp, enemy.active, enemy.awareness, enemy.fsm.state);
};
constexpr auto prefetchForBrain = [](const Enemy& enemy) {
    prefetch(enemy.abilityState.cooldownEndTicks, enemy.abilityState.requestedAbility, enemy.body, enemy.modifiers,
             enemy.healthState, enemy.awareness, enemy.fsm, enemy.agent.goal, enemy.agent.followState.stepDeadlineTick,
             enemy.agent.followState.pathEnd, enemy.agent.followState.nextLink, enemy.agent.crowdAdjustedStopPoint,
             enemy.phaseSpeedMultiplier, enemy.attackToken, enemy.turning, enemy.summon);
};
constexpr auto prefetchForMovement = [](const Enemy& enemy) {
    prefetch(enemy.abilityState.requestedAbility, enemy.body, enemy.modifiers, enemy.healthState, enemy.placement,
             enemy.fsm.state, enemy.agent, enemy.phaseSpeedMultiplier);
};

void updateBatchSenses(World& world, EnemyBatch batch) {
    const Target player = world.playerAsTarget();
    const auto targetOf = [&](const Enemy& enemy) -> const Target& {
        return enemy.target == playerId ? player : findTarget(world.state.interactions.targets, enemy.target);
    };
    forEachWithPrefetch(batch.enemies, prefetchForSenses, [&](Enemy& enemy) {
        if (shouldThinkThisTick(enemy, world.now()))
            batch.worker.sightRays.requestSightRay(enemy, world.archetypeOf(enemy), targetOf(enemy));
    });
    batch.worker.sightRays.castRays(world.terrain());

    for (Enemy& enemy : batch.enemies) {
        Awareness& awareness = enemy.awareness;
        if (enemy.alive() && !enemy.paused()) {
            updateAwareness(enemy, world.archetypeOf(enemy), targetOf(enemy), world.now());
        } else {
            awareness.didCastSightRay = awareness.seesTarget = false;
            awareness.targetNoticeableTicks = 0;
        }
    }
}

/// Notes what the others need to know of it to keep apart, while it is in the CPU cache.
void noteBodyForSeparation(World& world, Enemy& enemy) {
    const std::size_t index = world.state.indexOf(enemy);
    const Archetype& kind = world.archetypeOf(enemy);
    const bool isImmovable = enemy.alive() && world.isImmovable(enemy);
    world.scratch.immovableBodies[index] = isImmovable ? describeImmovableBody(enemy) : ImmovableBody{};
    const bool isInCrowd = enemy.alive() && !enemy.modifiers.intangible && !kind.hasBodyMotion;
    CrowdAgent& agent = world.scratch.crowdAgents[index];
    agent = isInCrowd ? prepareCrowdAgent(enemy.agent, enemy.body, isImmovable) : CrowdAgent{};
    // An alert enemy that stepped out of vision range would resume its patrol, walk in again, and repeat that for ever.
    if (enemy.fsm.state == AiStateId::Alert) agent.bounds = computeAlertXRange(enemy, kind, world.targetOf(enemy));
}

void updateBatchBrains(World& world, EnemyBatch batch) {
    forEachWithPrefetch(batch.enemies, prefetchForBrain, [&](Enemy& enemy) {
        if (shouldThinkThisTick(enemy, world.now()) && enemy.id != world.state.possession.actor) {
            AiContext ai = world.makeAiContext(enemy, batch.worker);
            ai.attackDecisions = &batch.worker.attackDecisions;
            updatePursuitState(ai);
            // What a reaction asks of a boss waits until the boss may act.
            if (!enemy.abilityState.requestedAbility.valid() || !isBossHeldIdle(world.state, enemy.id))
                ai.updateAbility();
            runBrain(world, ai);
        }
        noteBodyForSeparation(world, enemy);
    });
}

void moveBatch(World& world, EnemyBatch batch) {
    forEachWithPrefetch(batch.enemies, prefetchForMovement, [&](Enemy& enemy) {
        enemy.previousPosition = enemy.body.position;
        if (!enemy.alive()) return;
        const AiContext ai = world.makeAiContext(enemy, batch.worker);
        limitLungeAtOtherBodies(world, ai, batch.worker.collision);
        if (enemy.id != world.state.possession.actor) updateEnemyMovement(ai, batch.worker.collision);
    });
}

} // namespace

void chooseActiveEnemies(World& world) {
    State& state = world.state;
    if (state.tick < state.nextActiveBrainSelectionTick) return;
    state.nextActiveBrainSelectionTick = state.tick + activeBrainUpdateInterval;

    const int limit = world.content.room().allEnemiesActive ? 0 : world.data().game.maxActiveEnemies;
    auto& ranked = world.scratch.enemiesByActivationPriority;
    ranked.clear();
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
        Enemy& enemy = state.enemies[index];
        enemy.active = enemy.alive() && getSpawnState(state, enemy) == SpawnState::Awake;
        if (enemy.active && limit > 0) ranked.emplace_back(computeActivityRank(world, enemy), index);
    }
    if (std::ssize(ranked) <= limit) return;
    std::ranges::nth_element(ranked, ranked.begin() + limit);
    for (const auto& [rank, index] : std::span{ranked}.subspan(static_cast<std::size_t>(limit)))
        state.enemies[index].active = false;
}

void updateSenses(World& world) { forEachEnemyBatch(world, updateBatchSenses); }

void updateBrains(World& world) {
    world.mainWorker.attackDecisions.clear();
    world.scratch.immovableBodies.resize(world.state.enemies.size());
    world.scratch.crowdAgents.resize(world.state.enemies.size());
    forEachEnemyBatch(world, updateBatchBrains);
}

void moveEnemies(World& world) {
    sortImmovableBodies(world);
    world.mainWorker.navigator.separateAgents(world.scratch.crowdAgents);
    forEachEnemyBatch(world, moveBatch);
}

} // namespace ledgehound
