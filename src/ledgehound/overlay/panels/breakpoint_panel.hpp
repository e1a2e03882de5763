#pragma once

#include <ledgehound/editor/debug/breakpoints.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/selection.hpp>

namespace ledgehound {

/// Adds, disables and removes breakpoints.
class BreakpointPanel {
public:
    /// Draws into the current ImGui window.
    void draw(const EditorSession& session, const EditorSelection& selection, Breakpoints& breakpoints);

private:
    /// The breakpoint that "Add" will create.
    Breakpoint newBreakpoint_{AiStateId::Attack, Breakpoint::AnyActor{}};
};

} // namespace ledgehound
