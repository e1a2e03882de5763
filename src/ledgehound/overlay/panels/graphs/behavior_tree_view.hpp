#pragma once

#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/overlay/panels/graphs/graph_drawing.hpp>

#include <optional>
#include <span>

namespace ledgehound {

/// A behaviour tree that grows to the right, with its running path highlighted. It fits the window until it is dragged
/// or zoomed.
class BehaviorTreeView {
public:
    /// Fills the current window. `memory` is empty if the tree has not started. Returns the node that was right-clicked
    /// for tuning.
    std::optional<std::size_t> draw(const CompiledTree& tree, std::span<const TreeNodeMemory> memory, Tick now,
                                    const graph_drawing::ActorBreakpoints& actorBreakpoints);
    bool isAutoFit() const { return !panZoom_; }
    void fitToWindow() { panZoom_.reset(); }

private:
    struct PanZoom {
        /// From the window's corner to the tree's corner.
        Vec2 offset;
        double zoom = 1;
    };

    void handlePanZoom(const PanZoom& shown, Vec2 corner);

    std::optional<PanZoom> panZoom_;
    /// The tree that `panZoom_` applies to.
    std::string treeId_;
};

} // namespace ledgehound
