#pragma once

#include <ledgehound/sim/state.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace ledgehound {

/// Where the player is, or the enemy that is driven in its place.
inline Vec2 controlledActorPosition(const State& state) {
    const Enemy* const driven = state.possessedEnemy();
    return driven ? driven->body.position : state.player.body.position;
}

/// Picks the enemies nearest to a point, when there are too many to attend to. It keeps its memory between uses.
class NearestEnemies {
public:
    explicit NearestEnemies(std::size_t most) : maxCount_(most) {}

    /// Of those that pass `test`, in the order of their ids. It is valid until the next call.
    template <class Test> const std::vector<const Enemy*>& pick(const State& state, Vec2 point, Test test) {
        heap_.clear();
        for (const Enemy& enemy : state.enemies) {
            const Vec2 offset = enemy.body.position - point;
            const double apart = dot(offset, offset);
            if ((heap_.size() == maxCount_ && apart >= heap_.front().first) || !test(enemy)) continue;
            heap_.emplace_back(apart, &enemy);
            std::ranges::push_heap(heap_);
            if (heap_.size() <= maxCount_) continue;
            std::ranges::pop_heap(heap_);
            heap_.pop_back();
        }
        result_.clear();
        for (const auto& [apart, enemy] : heap_) result_.push_back(enemy);
        std::ranges::sort(result_);
        return result_;
    }

private:
    std::size_t maxCount_;
    /// By the square of the distance, with the farthest on top.
    std::vector<std::pair<double, const Enemy*>> heap_;
    std::vector<const Enemy*> result_;
};

} // namespace ledgehound
