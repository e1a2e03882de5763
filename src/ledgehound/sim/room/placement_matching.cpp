#include <ledgehound/sim/room/placement_matching.hpp>

#include <algorithm>
#include <tuple>

namespace ledgehound {

std::vector<PlacementId> mapOldPlacementsToNew(std::span<const EnemyPlacement> before,
                                               std::span<const EnemyPlacement> after) {
    std::vector<PlacementId> pairs(before.size());
    std::vector<bool> taken(after.size());
    const auto canPair = [&](std::size_t old, std::size_t now) {
        return !pairs[old].valid() && !taken[now] && before[old].id == after[now].id &&
               before[old].name == after[now].name;
    };
    const auto pairIfUnmoved = [&](std::size_t old, std::size_t now) {
        if (before[old].at != after[now].at || !canPair(old, now)) return;
        pairs[old] = PlacementId::at(now);
        taken[now] = true;
    };
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) pairIfUnmoved(index, index);
    for (std::size_t old = 0; old < before.size(); ++old)
        for (std::size_t now = 0; now < after.size() && !pairs[old].valid(); ++now) pairIfUnmoved(old, now);

    // Of the rest, the nearest first.
    std::vector<std::tuple<double, std::size_t, std::size_t>> moves;
    for (std::size_t old = 0; old < before.size(); ++old)
        for (std::size_t now = 0; now < after.size() && !pairs[old].valid(); ++now)
            if (canPair(old, now)) moves.emplace_back(distance(before[old].at, after[now].at), old, now);
    std::ranges::sort(moves);
    for (const auto& [apart, old, now] : moves) {
        if (!canPair(old, now)) continue;
        pairs[old] = PlacementId::at(now);
        taken[now] = true;
    }
    return pairs;
}

} // namespace ledgehound
