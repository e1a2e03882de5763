#pragma once

#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/breakpoints.hpp>
#include <ledgehound/overlay/focus.hpp>

namespace ledgehound {

/// Adds, disables and removes breakpoints.
class BreakpointPanel {
public:
    /// Into the window that is open.
    void draw(const Bench& bench, const Focus& focus, Breakpoints& breakpoints);

private:
    /// The one that is being put together.
    Breakpoint next_{StateId::Attack, Breakpoint::Anybody{}};
};

} // namespace ledgehound
