#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Consecutive enemies, and the context of the thread that updates them.
struct EnemyBatch {
    std::span<Enemy> enemies;
    WorkerContext& worker;
};

/// Calls `work` for each batch of enemies, on several threads if there are enough enemies. `work` may change only its
/// batch's enemies and their trees, and read no other enemy. Events and decisions come out in actor order, so the
/// number of threads never changes a result.
void forEachEnemyBatch(World& world, void (*work)(World&, EnemyBatch));

} // namespace ledgehound
