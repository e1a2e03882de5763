#pragma once

#include <ledgehound/editor/debug/transition_log.hpp>
#include <ledgehound/io/toml/source_map.hpp>
#include <ledgehound/overlay/panels/bottom_tabs.hpp>
#include <ledgehound/overlay/panels/breakpoint_panel.hpp>
#include <ledgehound/overlay/panels/graphs/ai_graph_panel.hpp>
#include <ledgehound/overlay/panels/lab/lab_panel.hpp>
#include <ledgehound/overlay/panels/log_panel.hpp>
#include <ledgehound/overlay/panels/navigation_panel.hpp>
#include <ledgehound/overlay/panels/profiler_panel.hpp>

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

    /// The tabs, and the one that is shown. True if that has changed the session's draft.
    bool draw(const Box& whole, BottomTab& shown, EditorSession& session, EditorSelection& selection,
              const SourceMap& origins);
};

} // namespace ledgehound
