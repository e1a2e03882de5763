#include <ledgehound/core/parallel.hpp>
#include <ledgehound/sim/actors/enemy_batches.hpp>

#include <atomic>

namespace ledgehound {
namespace {

/// Few enough to stay in the cache from one pass over them to the next.
constexpr std::size_t enemyBatchSize = 64;
/// Waking a thread costs about as much as working on this many enemies.
constexpr std::size_t minEnemiesPerThread = 256;

/// Moves the workers' items to the end of `merged`, in actor order. Each worker's items are already in that order.
template <class Item>
void mergeWorkerOutputs(std::span<WorkerContext> workers, std::vector<Item> WorkerContext::*items,
                        std::vector<Item>& merged) {
    // They are taken from the back, and so are written from the back.
    std::size_t slot = merged.size();
    for (const WorkerContext& worker : workers) slot += (worker.*items).size();
    const std::size_t first = merged.size();
    merged.resize(slot);
    const auto lastActor = [&](const WorkerContext& worker) {
        return (worker.*items).empty() ? ActorId{} : (worker.*items).back().actor;
    };
    while (slot > first) {
        std::vector<Item>& source = *std::ranges::max_element(workers, {}, lastActor).*items;
        merged[--slot] = source.back();
        source.pop_back();
    }
}

} // namespace

void forEachEnemyBatch(World& world, void (*work)(World&, EnemyBatch)) {
    const std::span enemies = world.state.enemies;
    std::atomic<std::size_t> taken = 0;
    const auto runBatches = [&](WorkerContext& worker) {
        for (std::size_t first = taken.fetch_add(enemyBatchSize, std::memory_order_relaxed); first < enemies.size();
             first = taken.fetch_add(enemyBatchSize, std::memory_order_relaxed))
            work(world, {enemies.subspan(first, std::min(enemyBatchSize, enemies.size() - first)), worker});
    };
    const std::size_t worthwhile = enemies.size() / minEnemiesPerThread;
    const std::size_t threads = worthwhile > 1 ? std::min(worthwhile, threadCount()) : 1;
    if (threads == 1) return runBatches(world.mainWorker);

    const std::span workers = world.prepareWorkers(threads);
    const auto workOnThread = [&](std::size_t index) { runBatches(workers[index]); };
    parallelFor(threads, std::cref(workOnThread));
    mergeWorkerOutputs(workers, &WorkerContext::events, world.mainWorker.events);
    mergeWorkerOutputs(workers, &WorkerContext::attackDecisions, world.mainWorker.attackDecisions);
}

} // namespace ledgehound
