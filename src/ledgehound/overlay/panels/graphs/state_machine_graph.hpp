#pragma once

#include <ledgehound/editor/debug/graph_layout.hpp>
#include <ledgehound/overlay/panels/graphs/graph_drawing.hpp>

namespace ledgehound {

/// Fills the current window, and scrolls if it is too small. `state` and `last` are highlighted.
void drawStateMachineGraph(const StateGraphLayout& layout, AiStateId state, const std::optional<AiStateChanged>& last,
                           const graph_drawing::ActorBreakpoints& actorBreakpoints);

} // namespace ledgehound
