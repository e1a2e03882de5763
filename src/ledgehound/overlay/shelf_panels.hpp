#pragma once

#include <ledgehound/io/origins.hpp>
#include <ledgehound/overlay/journal.hpp>
#include <ledgehound/overlay/lab/lab_panel.hpp>
#include <ledgehound/overlay/panels/breaks.hpp>
#include <ledgehound/overlay/panels/graph.hpp>
#include <ledgehound/overlay/panels/log.hpp>
#include <ledgehound/overlay/panels/navigation.hpp>
#include <ledgehound/overlay/panels/shelf.hpp>
#include <ledgehound/overlay/panels/timing.hpp>

namespace ledgehound {

/// What each tab of the shelf remembers.
struct ShelfPanels {
    Journal journal;
    NavigationPanel navigation;
    TimingPanel timing;
    GraphPanel graph;
    Breakpoints breakpoints;
    BreakpointPanel breaks;
    LogPanel log;
    LabPanel lab;

    /// The tabs, and the one that is shown. True if that has changed the bench's draft.
    bool draw(const Box& whole, Shelf& shown, Bench& bench, Focus& focus, const Origins& origins);
};

} // namespace ledgehound
