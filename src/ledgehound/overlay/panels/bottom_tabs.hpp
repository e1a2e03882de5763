#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/editor/panel_layout.hpp>

namespace ledgehound {

/// The tabs of the panel below the viewport.
enum class BottomTab : std::uint8_t {
    Inspector,
    Attacks,
    Tree,
    Room,
    Lab,
    RouteDiagnostics,
    Graph,
    Breakpoints,
    Log,
    FrameProfiler
};
/// The names that overlay.toml stores. `tabLabel` gives the names on screen.
constexpr auto enumValueNames(BottomTab) {
    return names("Inspector", "Attacks", "Tree", "Room", "Lab", "Why not?", "Graph", "Breakpoints", "Log", "Timing");
}

constexpr std::string_view tabLabel(BottomTab tab) {
    return tab == BottomTab::FrameProfiler ? "Profiler" : nameOf(tab);
}

struct OverlaySettings;

/// Draws a tab for each along the top of `area`, and returns what is left of that for the one that is open. A click on
/// the open tab folds the panel.
Box drawBottomTabs(const Box& area, OverlaySettings& settings);
/// Two small buttons, which end at the right of the window, that maximise and fold a panel.
void drawPanelButtons(Panel panel, OverlaySettings& settings);
/// How much of a line they take.
float measurePanelButtons();

} // namespace ledgehound
