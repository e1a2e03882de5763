#include <ledgehound/scenario/actor_group.hpp>

namespace ledgehound {

void ActorGroup::beginTick() {
    living_.clear();
    minHpThisTick_.reset();
}

void ActorGroup::add(const Member& member, double hp, bool alive) {
    const double left = hp_[member.actor] = alive ? hp : 0;
    minHpThisTick_ = std::min(minHpThisTick_.value_or(left), left);
    if (alive) living_.push_back(member);
}

void ActorGroup::endTick() {
    hpRange_.reset();
    for (const auto& [actor, hp] : hp_) hpRange_ = hpRange_.value_or(Range{hp, hp}).expandedToInclude(hp);
    if (living_.empty()) return;
    // A total order: ids are unique.
    std::ranges::sort(living_, {}, [](const Member& member) { return std::pair{member.feet.x, member.actor}; });
    const auto [lowest, highest] = std::ranges::minmax(living_, {}, [](const Member& member) { return member.feet.y; });
    lowest_ = lowest;
    highest_ = highest;
}

std::vector<ActorGroup::Member> ActorGroup::outermostMembers() const {
    if (living_.empty()) return {};
    return {living_.front(), living_.back(), lowest_, highest_};
}

} // namespace ledgehound
