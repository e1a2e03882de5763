#include <ledgehound/scenario/actor_group.hpp>

namespace ledgehound {

void MatchingActorsSummary::beginTick() {
    livingActors_.clear();
    minHpThisTick_.reset();
}

void MatchingActorsSummary::add(const ActorPosition& member, double hp, bool alive) {
    const double left = hpByActor_[member.actor] = alive ? hp : 0;
    minHpThisTick_ = std::min(minHpThisTick_.value_or(left), left);
    if (alive) livingActors_.push_back(member);
}

void MatchingActorsSummary::endTick() {
    hpRange_.reset();
    for (const auto& [actor, hp] : hpByActor_) hpRange_ = hpRange_.value_or(Range{hp, hp}).expandedToInclude(hp);
    if (livingActors_.empty()) return;
    // A total order: ids are unique.
    std::ranges::sort(livingActors_, {}, [](const ActorPosition& member) {
        return std::pair{member.feet.x, member.actor};
    });
    const auto [lowest, highest] =
        std::ranges::minmax(livingActors_, {}, [](const ActorPosition& member) { return member.feet.y; });
    lowestActor_ = lowest;
    highestActor_ = highest;
}

std::vector<MatchingActorsSummary::ActorPosition> MatchingActorsSummary::findOutermostLivingActors() const {
    if (livingActors_.empty()) return {};
    return {livingActors_.front(), livingActors_.back(), lowestActor_, highestActor_};
}

} // namespace ledgehound
