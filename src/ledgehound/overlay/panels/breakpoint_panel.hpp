#pragma once

#include <ledgehound/editor/debug/breakpoints.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/selection.hpp>

namespace ledgehound {

/// Adds, disables and removes breakpoints.
class BreakpointPanel {
public:
    /// Into the window that is open.
    void draw(const EditorSession& session, const EditorSelection& selection, Breakpoints& breakpoints);

private:
    /// The one that is being put together.
    Breakpoint newBreakpoint_{AiStateId::Attack, Breakpoint::AnyActor{}};
};

} // namespace ledgehound
