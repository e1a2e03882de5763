#include <ledgehound/editor/nav_prebaker.hpp>
#include <ledgehound/sim/room/prebake.hpp>

namespace ledgehound {

void NavPrebaker::update(const Simulation& simulation) {
    const Content& content = simulation.content();
    const State& state = simulation.state();
    bool hasChanged = std::exchange(closedDoors_, state.closedDoors) != state.closedDoors;
    if (!content_ || &content_->data() != &content.data() || &content_->room() != &content.room()) {
        content_ = content;
        enemyIds_ = listSpawnedEnemyIds(content.room(), {});
        nextActorId_ = {};
        hasChanged = true;
    }
    if (std::exchange(nextActorId_, state.nextActorId) != state.nextActorId)
        for (const Enemy& enemy : state.enemies)
            hasChanged |= enemyIds_.insert(simulation.getEnemyDef(enemy).id).second;
    if (hasChanged) {
        isUpToDate_ = false;
        job_.cancel();
    }

    job_.poll();
    if (job_.running() || std::exchange(isUpToDate_, true)) return;
    job_.start([content, enemyIds = enemyIds_, closedDoors = closedDoors_](LabJob& job) {
        prebakeNavMeshes(content, enemyIds, closedDoors, [&] { return job.cancelled(); });
        return std::monostate{};
    });
}

} // namespace ledgehound
