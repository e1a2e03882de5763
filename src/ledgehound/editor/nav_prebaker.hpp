#pragma once

#include <ledgehound/editor/background_job.hpp>
#include <ledgehound/sim/history/used_data.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// Bakes on another thread the navmeshes that the run may soon need.
class NavPrebaker {
public:
    /// Call once a frame. It never waits.
    void update(const Simulation& simulation);

private:
    std::optional<Content> content_;
    DoorSet closedDoors_;
    EnemyIdSet enemyIds_;
    ActorId nextActorId_;
    bool isUpToDate_ = false;
    BackgroundJob<std::monostate> job_;
};

} // namespace ledgehound
