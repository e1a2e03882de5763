#include <ledgehound/sim/hosting/host_targets.hpp>
#include <ledgehound/sim/props/props.hpp>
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
    indexAllProps(*this);
}

void World::setContent(Content next) {
    content = std::move(next);
    refreshNavWorld();
    mainWorker.collision.setTick(now() - 1);
    refreshPlayerMoves();
}

void World::refreshPlayerMoves() {
    const std::span<const std::string> granted = state.playerProgress.grantedMoves;
    playerMoves_ = data().player.movesWith(granted);
    playerAgentParams_ = makeAgentParams(data().player, data().game, granted);
}

void World::refreshNavWorld() {
    navWorld = content.navWorldWithDoors(state.closedDoors);
    mainWorker.setNavWorld(*navWorld);
    for (WorkerContext& worker : workers_) worker.setNavWorld(*navWorld);
}

void World::reserve() {
    constexpr std::size_t least = 16;
    constexpr std::size_t shotsEach = 4;
    constexpr std::size_t mostShotsReserved = 8192;
    const std::size_t count = std::bit_ceil(state.enemies.size() + least);
    state.enemies.reserve(count);
    state.projectiles.reserve(std::min(count * shotsEach, mostShotsReserved));
    state.pickups.reserve(maxPickups);
    state.trees.reserve(std::bit_ceil(state.trees.size() + least));
    mainWorker.reserveFor(count);
    scratch.enemiesByActivationPriority.reserve(count);
    scratch.immovableEnemiesByX.reserve(count);
    scratch.crowdAgents.reserve(count);
    scratch.immovableBodies.reserve(count);
    scratch.actorIndex.reserve(count);
    scratch.reachedActors.reserve(count);
    constexpr std::size_t usualPropsNear = 64;
    scratch.foundPropKeys.reserve(usualPropsNear);
    scratch.foundProps.reserve(usualPropsNear);
    scratch.activePropIds.reserve(usualPropsNear);
    scratch.propTops.reserve(usualPropsNear);
    scratch.actingActors.reserve(count);
    state.interactions.hitMemory.records.reserve(count);
    state.interactions.targets.reserve(count);
}

Target World::playerAsTarget() const {
    Target target = describeAsTarget(state.player, data().player.size.y);
    target.dashing |= state.player.dashing(now());
    return state.host.controlsPlayer ? withHostFlags(target, state.host) : target;
}

Target World::targetOf(const Enemy& enemy) const {
    return enemy.target == playerId ? playerAsTarget() : findTarget(state.interactions.targets, enemy.target);
}

AiContext World::makeAiContext(Enemy& enemy, WorkerContext& worker) const {
    std::span<const Vec2> patrol;
    if (enemy.placement.valid()) patrol = content.room().actors[enemy.placement.index()].patrol;
    return {enemy,
            archetypeOf(enemy),
            targetOf(enemy),
            *navWorld,
            worker.navigator,
            patrol,
            {worker.events, now(), enemy.id},
            movesets(),
            state.interactions.targets};
}

std::span<WorkerContext> World::prepareWorkers(std::size_t threads) {
    while (workers_.size() < threads) workers_.emplace_back(*navWorld).reserveFor(state.enemies.size() / threads);
    for (WorkerContext& worker : workers_) worker.collision.setTick(mainWorker.collision.tick());
    return std::span{workers_}.first(threads);
}

} // namespace ledgehound
