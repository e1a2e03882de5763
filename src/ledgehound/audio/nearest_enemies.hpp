#pragma once

#include <ledgehound/sim/state.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace ledgehound {

/// The position of the possessed enemy if there is one, or else of the player.
inline Vec2 controlledActorPosition(const State& state) {
    const Enemy* const driven = state.possessedEnemy();
    return driven ? driven->body.position : state.player.body.position;
}

/// Selects a limited number of enemies nearest to a point. It reuses its buffers between calls.
class NearestEnemySelector {
public:
    explicit NearestEnemySelector(std::size_t most) : maxCount_(most) {}

    /// The nearest enemies that pass `test`, in id order. Valid until the next call.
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
    /// A max-heap by squared distance.
    std::vector<std::pair<double, const Enemy*>> heap_;
    std::vector<const Enemy*> result_;
};

} // namespace ledgehound
