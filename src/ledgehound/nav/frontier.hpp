#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

namespace ledgehound {

/// The bookkeeping of a best-first search over numbered nodes, in buffers that are kept from one search to the next.
class Frontier {
public:
    static constexpr std::size_t start = std::numeric_limits<std::size_t>::max();
    static constexpr double never = std::numeric_limits<double>::infinity();

    void reserve(std::size_t nodes) {
        constexpr std::size_t offersEach = 4;
        visits_.resize(std::max(visits_.size(), nodes));
        seen_.reserve(nodes);
        heap_.reserve(offersEach * nodes);
    }
    void clear() {
        for (const std::size_t node : seen_) visits_[node] = {};
        seen_.clear();
        heap_.clear();
    }

    double costOf(std::size_t node) const { return node == start ? 0 : visits_[node].cost; }
    std::size_t parentOf(std::size_t node) const { return visits_[node].parent; }

    /// `left` must never overestimate the cost that remains.
    void offer(std::size_t node, std::size_t parent, double cost, double left = 0) {
        Visit& visit = visits_[node];
        if (visit.done || cost >= visit.cost) return;
        if (visit.cost == never) seen_.push_back(node);
        visit = {cost, parent};
        heap_.emplace_back(cost + left, node);
        std::ranges::push_heap(heap_, std::greater{});
    }

    /// The most promising node not yet taken, if it could do better than `bound`.
    std::optional<std::size_t> take(double bound) {
        while (!heap_.empty() && heap_.front().first < bound) {
            const std::size_t node = heap_.front().second;
            std::ranges::pop_heap(heap_, std::greater{});
            heap_.pop_back();
            if (visits_[node].done) continue;
            visits_[node].done = true;
            return node;
        }
        return std::nullopt;
    }

private:
    struct Visit {
        double cost = never;
        std::size_t parent = start;
        bool done = false;
    };

    std::vector<Visit> visits_;
    std::vector<std::size_t> seen_;
    std::vector<std::pair<double, std::size_t>> heap_;
};

} // namespace ledgehound
