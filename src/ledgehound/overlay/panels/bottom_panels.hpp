#pragma once

#include <ledgehound/editor/debug/transition_log.hpp>
#include <ledgehound/overlay/attack/attack_panel.hpp>
#include <ledgehound/overlay/panels/bottom_tabs.hpp>
#include <ledgehound/overlay/panels/breakpoint_panel.hpp>
#include <ledgehound/overlay/panels/graphs/ai_graph_panel.hpp>
#include <ledgehound/overlay/panels/lab/lab_panel.hpp>
#include <ledgehound/overlay/panels/log_panel.hpp>
#include <ledgehound/overlay/panels/navigation_panel.hpp>
#include <ledgehound/overlay/panels/profiler_panel.hpp>
#include <ledgehound/overlay/panels/room_panel.hpp>
#include <ledgehound/overlay/tree/tree_panel.hpp>

namespace ledgehound {

/// The state of each tab of the bottom panel.
struct BottomPanels {

    TransitionLog transitionLog;
    NavigationPanel navigation;
    ProfilerPanel profiler;
    AiGraphPanel graph;
    Breakpoints breakpoints;
    BreakpointPanel breakpointPanel;
    LogPanel log;
    LabPanel lab;
    AttackPanel attacks;
    TreePanel tree;
    RoomPanel room;

    /// Draws one. True if that has changed the session's draft and left it uncommitted.
    bool draw(const Box& area, BottomTab tab, const EditorContext& context, ToolChoice& toolChoice);
};

} // namespace ledgehound
