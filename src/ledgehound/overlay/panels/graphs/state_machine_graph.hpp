#pragma once

#include <ledgehound/editor/debug/graph_layout.hpp>
#include <ledgehound/overlay/panels/graphs/graph_drawing.hpp>

namespace ledgehound {

/// Fills the window that is open, and scrolls where that is too small. `state` and `last` are lit.
void drawStateMachineGraph(const StateGraphLayout& lanes, AiStateId state, const std::optional<StateChanged>& last,
                           const graph_drawing::ActorBreakpoints& actorBreakpoints);

} // namespace ledgehound
