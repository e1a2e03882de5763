#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

namespace ledgehound {

/// The bookkeeping of a best-first search over numbered nodes, in buffers that are kept from one search to the next.
class SearchFrontier {
public:
    static constexpr std::size_t startNode = std::numeric_limits<std::size_t>::max();
    static constexpr double infiniteCost = std::numeric_limits<double>::infinity();

    void reserve(std::size_t nodes) {
        constexpr std::size_t heapEntriesPerNode = 4;
        records_.resize(std::max(records_.size(), nodes));
        touchedNodes_.reserve(nodes);
        heap_.reserve(heapEntriesPerNode * nodes);
    }
    void clear() {
        for (const std::size_t node : touchedNodes_) records_[node] = {};
        touchedNodes_.clear();
        heap_.clear();
    }

    double costOf(std::size_t node) const { return node == startNode ? 0 : records_[node].cost; }
    std::size_t parentOf(std::size_t node) const { return records_[node].parent; }

    /// `heuristic` must never overestimate the cost that remains.
    void relax(std::size_t node, std::size_t parent, double cost, double heuristic = 0) {
        NodeRecord& record = records_[node];
        if (record.closed || cost >= record.cost) return;
        if (record.cost == infiniteCost) touchedNodes_.push_back(node);
        record = {cost, parent};
        heap_.emplace_back(cost + heuristic, node);
        std::ranges::push_heap(heap_, std::greater{});
    }

    /// The open node with the lowest estimate, if that is below `bound`.
    std::optional<std::size_t> popBest(double bound) {
        while (!heap_.empty() && heap_.front().first < bound) {
            const std::size_t node = heap_.front().second;
            std::ranges::pop_heap(heap_, std::greater{});
            heap_.pop_back();
            if (records_[node].closed) continue;
            records_[node].closed = true;
            return node;
        }
        return std::nullopt;
    }

private:
    struct NodeRecord {
        double cost = infiniteCost;
        std::size_t parent = startNode;
        bool closed = false;
    };

    std::vector<NodeRecord> records_;
    std::vector<std::size_t> touchedNodes_;
    std::vector<std::pair<double, std::size_t>> heap_;
};

} // namespace ledgehound
