#pragma once

#include <ledgehound/editor/debug/transition_log.hpp>
#include <ledgehound/io/toml/source_map.hpp>
#include <ledgehound/overlay/panels/bottom_tabs.hpp>
#include <ledgehound/overlay/panels/breakpoint_panel.hpp>
#include <ledgehound/overlay/panels/graphs/ai_graph_panel.hpp>
#include <ledgehound/overlay/panels/log_panel.hpp>
#include <ledgehound/overlay/panels/navigation_panel.hpp>
#include <ledgehound/overlay/panels/profiler_panel.hpp>

#include <memory>

namespace ledgehound {

class LabPanel;

/// The state of each tab of the bottom panel.
struct BottomPanels {
    BottomPanels();
    ~BottomPanels();

    TransitionLog transitionLog;
    NavigationPanel navigation;
    ProfilerPanel profiler;
    AiGraphPanel graph;
    Breakpoints breakpoints;
    BreakpointPanel breakpointPanel;
    LogPanel log;
    /// A pointer, to keep <future> and the lab's headers out of this one.
    std::unique_ptr<LabPanel> lab;

    /// The tabs, and the one that is shown. True if that has changed the session's draft.
    bool draw(const Box& whole, BottomTab& shown, EditorSession& session, EditorSelection& selection,
              const SourceMap& origins);
    void drawLabInViewport(const GizmoPainter& painter, const GizmoContext& context) const;
};

} // namespace ledgehound
