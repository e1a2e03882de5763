#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/enum_names.hpp>

namespace ledgehound {

/// The tabs of the panel below the viewport.
enum class BottomTab : std::uint8_t {
    Inspector,
    Attacks,
    RouteDiagnostics,
    FrameProfiler,
    Graph,
    Breakpoints,
    Log,
    Lab
};
/// The names that overlay.toml stores. `tabLabel` gives the names on screen.
constexpr auto enumValueNames(BottomTab) {
    return names("Inspector", "Attacks", "Why not?", "Timing", "Graph", "Breakpoints", "Log", "Lab");
}

constexpr std::string_view tabLabel(BottomTab tab) {
    return tab == BottomTab::FrameProfiler ? "Profiler" : nameOf(tab);
}

/// Draws a tab for each along the top of `area`, and returns what is left of that for the one that is shown.
Box drawBottomTabs(const Box& area, BottomTab& shown);

} // namespace ledgehound
