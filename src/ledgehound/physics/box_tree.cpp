#include <ledgehound/physics/box2d_vectors.hpp>
#include <ledgehound/physics/box_tree.hpp>

#include <box2d/b2_dynamic_tree.h>

#include <algorithm>

namespace ledgehound {
namespace {

/// With room for the rounding to single precision.
b2AABB toTreeBounds(const Box& box) {
    const Box grown = box.expanded(0.02);
    return {toBox2d(grown.min), toBox2d(grown.max)};
}

template <class Visit> struct TreeQueryVisitor {
    Visit visit;

    bool QueryCallback(std::int32_t proxy) const { // NOLINT(readability-identifier-naming)
        visit(proxy);
        return true;
    }
};

} // namespace

BoxTree::BoxTree() : tree_(std::make_unique<b2DynamicTree>()) {}
BoxTree::~BoxTree() = default;

void BoxTree::set(std::int32_t key, const Box& box) {
    auto found = std::ranges::lower_bound(proxies_, std::pair{key, 0});
    if (found == proxies_.end() || found->first != key)
        found = proxies_.insert(found, {key, tree_->CreateProxy(toTreeBounds(box), nullptr)});
    else
        tree_->MoveProxy(found->second, toTreeBounds(box), {0, 0});
    const auto proxy = static_cast<std::size_t>(found->second);
    entries_.resize(std::max(entries_.size(), proxy + 1));
    entries_[proxy] = {key, box};
}

void BoxTree::erase(std::int32_t key) {
    const auto found = std::ranges::lower_bound(proxies_, std::pair{key, 0});
    if (found == proxies_.end() || found->first != key) return;
    tree_->DestroyProxy(found->second);
    proxies_.erase(found);
}

void BoxTree::clear() {
    for (const auto& [key, proxy] : proxies_) tree_->DestroyProxy(proxy);
    proxies_.clear();
}

void BoxTree::findIn(const Box& area, std::vector<std::int32_t>& found) const {
    found.clear();
    if (proxies_.empty()) return;
    // The exact test keeps the result from depending on how the tree was built.
    const auto addIfTouching = [&](std::int32_t proxy) {
        const Entry& entry = entries_[static_cast<std::size_t>(proxy)];
        if (!entry.box.xs().intersection(area.xs()).empty() && !entry.box.ys().intersection(area.ys()).empty())
            found.push_back(entry.key);
    };
    TreeQueryVisitor<decltype(addIfTouching)> visitor{addIfTouching};
    tree_->Query(&visitor, toTreeBounds(area));
    std::ranges::sort(found);
}

} // namespace ledgehound
