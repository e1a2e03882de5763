#pragma once

#include <ledgehound/editor/background_job.hpp>
#include <ledgehound/sim/room/hero_reach.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// Where the player can get to from where it stands. Its navmesh is baked on another thread.
class HeroReachQuery {
public:
    /// Call in each frame that needs the answer. Nothing until the first bake is done.
    const std::optional<HeroReach>& update(const Simulation& simulation);

private:
    struct BakeInputs {
        Content content;
        DoorSet closedDoors;
        std::vector<std::string> grantedMoves;
    };

    std::optional<BakeInputs> baked_;
    BackgroundJob<std::shared_ptr<const NavMesh>> job_;
    std::optional<HeroReach> reach_;
};

} // namespace ledgehound
