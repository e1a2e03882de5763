#pragma once

#include <ledgehound/core/box.hpp>

#include <memory>
#include <vector>

class b2DynamicTree;

namespace ledgehound {

/// An index of boxes by place, for many that seldom move. Each has a key of its own.
class BoxTree {
public:
    BoxTree();
    ~BoxTree();
    BoxTree(const BoxTree&) = delete;
    BoxTree& operator=(const BoxTree&) = delete;

    /// Adds or moves a box.
    void set(std::int32_t key, const Box& box);
    void erase(std::int32_t key);
    void clear();
    /// Replaces `found` by the keys of the boxes that touch `area`, in order.
    void findIn(const Box& area, std::vector<std::int32_t>& found) const;

private:
    struct Entry {
        std::int32_t key = 0;
        Box box;
    };

    std::unique_ptr<b2DynamicTree> tree_;
    /// Each key with its number in the tree, in the order of the keys.
    std::vector<std::pair<std::int32_t, std::int32_t>> proxies_;
    /// By those numbers.
    std::vector<Entry> entries_;
};

} // namespace ledgehound
