#pragma once

#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/overlay/panels/graphs/graph_drawing.hpp>

#include <optional>
#include <span>

namespace ledgehound {

/// A behaviour tree that grows to the right, with its running path lit. It fits itself to the window until it is
/// dragged or zoomed.
class BehaviorTreeView {
public:
    /// Fills the window that is open. `memory` is empty if the tree has not started. Returns the step that the
    /// designer asks to tune.
    std::optional<std::size_t> draw(const CompiledTree& plan, std::span<const TreeNodeMemory> memory, Tick now,
                                    const graph_drawing::ActorBreakpoints& actorBreakpoints);
    bool isAutoFit() const { return !panZoom_; }
    void fitToWindow() { panZoom_.reset(); }

private:
    struct PanZoom {
        /// Of the tree's corner from the window's.
        Vec2 offset;
        double zoom = 1;
    };

    /// Takes the drag and the wheel.
    void handlePanZoom(const PanZoom& shown, Vec2 corner);

    std::optional<PanZoom> panZoom_;
    /// The tree that `panZoom_` is of.
    std::string treeId_;
};

} // namespace ledgehound
