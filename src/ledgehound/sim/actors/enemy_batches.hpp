#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Some enemies in a row, and the scratch space of the thread that has them.
struct EnemyBatch {
    std::span<Enemy> enemies;
    WorkerContext& worker;
};

/// Does `work` for all the enemies, a gang at a time, and on several threads when there are enough to pay for that.
/// It may change only its gang's enemies and their trees, and read no others. Events and decisions come out in the
/// order of their actors, so the number of threads changes nothing.
void forEachEnemyBatch(World& world, void (*work)(World&, EnemyBatch));

} // namespace ledgehound
