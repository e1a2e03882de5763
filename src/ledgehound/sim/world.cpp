#include <ledgehound/sim/world.hpp>

#include <bit>

namespace ledgehound {
namespace {

/// Enough that all the sweeps of one body's move share one query.
constexpr double workerSweepCacheMargin = 0.1;

} // namespace

WorkerContext::WorkerContext(const NavWorld& navWorld) : collision(navWorld.terrain(), workerSweepCacheMargin) {
    navigator.setNavWorld(navWorld);
}

void WorkerContext::setNavWorld(const NavWorld& navWorld) {
    navigator.setNavWorld(navWorld);
    collision.setTerrain(navWorld.terrain());
}

void WorkerContext::reserveFor(std::size_t enemies) {
    constexpr std::size_t eventsEach = 4;
    events.reserve(enemies * eventsEach + maxPickups);
    sightRays.reserve(enemies);
    attackDecisions.reserve(enemies);
}

World::World(Content initial, State start)
    : mainWorker(initial.atlas()), state(std::move(start)), content(std::move(initial)) {
    setContent(content);
    reserve();
}

void World::setContent(Content next) {
    content = std::move(next);
    refreshNavWorld();
    mainWorker.collision.setTick(now() - 1);
    playerAgentParams_ = makeAgentParams(data().player, data().game);
}

void World::refreshNavWorld() {
    navWorld = content.navWorldWithDoors(state.closedDoors);
    mainWorker.setNavWorld(*navWorld);
    for (WorkerContext& worker : workers_) worker.setNavWorld(*navWorld);
}

void World::reserve() {
    constexpr std::size_t least = 16;
    constexpr std::size_t shotsEach = 4;
    const std::size_t count = std::bit_ceil(state.enemies.size() + least);
    state.enemies.reserve(count);
    state.projectiles.reserve(count * shotsEach);
    state.pickups.reserve(maxPickups);
    state.trees.reserve(std::bit_ceil(state.trees.size() + least));
    mainWorker.reserveFor(count);
    scratch.enemiesByActivationPriority.reserve(count);
    scratch.immovableEnemiesByX.reserve(count);
    scratch.crowdAgents.reserve(count);
}

AiTarget World::target() const {
    const Player& player = state.player;
    return {.present = player.alive(),
            .grounded = player.body.grounded(),
            .box = player.body.box(),
            .feet = player.body.position,
            .navGoal = player.navGoal,
            .airNavGoal = player.airNavGoal,
            .attacking = player.abilityState.cast.has_value(),
            .lastReachedByEnemyTick = player.timers.lastReachedByEnemyTick};
}

AiContext World::makeAiContext(Enemy& enemy, WorkerContext& worker) const {
    std::span<const Vec2> patrol;
    if (enemy.placement.valid()) patrol = content.room().actors[enemy.placement.index()].patrol;
    return {enemy, archetypeOf(enemy), target(), *navWorld, worker.navigator, patrol, {worker.events, now(), enemy.id}};
}

std::span<WorkerContext> World::prepareWorkers(std::size_t threads) {
    while (workers_.size() < threads) workers_.emplace_back(*navWorld).reserveFor(state.enemies.size() / threads);
    for (WorkerContext& worker : workers_) worker.collision.setTick(mainWorker.collision.tick());
    return std::span{workers_}.first(threads);
}

} // namespace ledgehound
