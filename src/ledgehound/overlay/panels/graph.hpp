#pragma once

#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/breakpoints.hpp>
#include <ledgehound/overlay/focus.hpp>
#include <ledgehound/overlay/panels/tree_graph.hpp>

namespace ledgehound {

/// The inspected enemy's state machine or behaviour tree at the tick that is shown, with what it knows beside it.
class GraphPanel {
public:
    /// Into the window that is open.
    void draw(Bench& bench, Focus& focus, Breakpoints& breakpoints);

private:
    TreeGraph tree_;
};

} // namespace ledgehound
