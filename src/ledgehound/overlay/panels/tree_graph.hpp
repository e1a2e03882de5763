#pragma once

#include <ledgehound/defs/tree_plan.hpp>
#include <ledgehound/overlay/panels/sketch.hpp>

#include <optional>
#include <span>

namespace ledgehound {

/// A behaviour tree that grows to the right, with its running path lit. It fits itself to the window until it is
/// dragged or zoomed.
class TreeGraph {
public:
    /// Fills the window that is open. `memory` is empty if the tree has not started. Returns the step that the
    /// designer asks to tune.
    std::optional<std::size_t> draw(const TreePlan& plan, std::span<const TaskMemory> memory, Tick now,
                                    const sketch::Stops& stops);
    bool fitted() const { return !view_; }
    void fit() { view_.reset(); }

private:
    struct View {
        /// Of the tree's corner from the window's.
        Vec2 offset;
        double zoom = 1;
    };

    /// Takes the drag and the wheel.
    void steer(const View& shown, Vec2 corner);

    std::optional<View> view_;
    /// The tree that `view_` is of.
    std::string tree_;
};

} // namespace ledgehound
