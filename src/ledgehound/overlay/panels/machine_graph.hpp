#pragma once

#include <ledgehound/overlay/graph_layout.hpp>
#include <ledgehound/overlay/panels/sketch.hpp>

namespace ledgehound {

/// Fills the window that is open, and scrolls where that is too small. `state` and `last` are lit.
void drawMachineGraph(const Lanes& lanes, StateId state, const std::optional<StateChanged>& last,
                      const sketch::Stops& stops);

} // namespace ledgehound
