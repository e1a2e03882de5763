#pragma once

#include <ledgehound/editor/debug/breakpoints.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/selection.hpp>
#include <ledgehound/overlay/panels/graphs/behavior_tree_view.hpp>

namespace ledgehound {

/// The inspected enemy's state machine or behaviour tree at the tick that is shown, with what it knows beside it.
class AiGraphPanel {
public:
    /// Draws into the current ImGui window.
    void draw(EditorSession& session, EditorSelection& selection, Breakpoints& breakpoints);

private:
    BehaviorTreeView treeView_;
};

} // namespace ledgehound
