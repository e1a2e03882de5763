#include <ledgehound/editor/debug/hero_reach_query.hpp>

namespace ledgehound {

const std::optional<HeroReach>& HeroReachQuery::update(const Simulation& simulation) {
    const Content& content = simulation.content();
    const State& state = simulation.state();
    job_.poll();
    const bool isCurrent = baked_ && &baked_->content.data() == &content.data() &&
                           &baked_->content.room() == &content.room() && baked_->closedDoors == state.closedDoors &&
                           baked_->grantedMoves == state.playerProgress.grantedMoves;
    if (!isCurrent && !job_.running()) {
        baked_ = {content, state.closedDoors, state.playerProgress.grantedMoves};
        job_.start([inputs = *baked_](LabJob&) {
            return bakeHeroMesh(inputs.content, inputs.closedDoors, inputs.grantedMoves);
        });
    }
    if (job_.result()) reach_ = findHeroReach(*job_.result(), state.player.lastSafePosition);
    return reach_;
}

} // namespace ledgehound
