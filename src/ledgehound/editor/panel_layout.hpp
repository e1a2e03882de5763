#pragma once

#include <ledgehound/defs/field.hpp>

#include <optional>

namespace ledgehound {

enum class Panel : std::uint8_t { Tuning, Timeline, Bottom };
constexpr auto enumValueNames(Panel) { return names("tuning", "timeline", "shelf"); }

/// How a designer has arranged the panels. The sizes are as they would be at a scale of 1.
struct PanelArrangement {
    double tuningWidth = 300;
    double timelineHeight = 66;
    double bottomPanelHeight = 200;
    EnumSet<Panel> folded{Panel::Bottom};
    /// Multiplies the scale that suits the window.
    double uiScale = 1;
    /// It takes all the room that it can use.
    std::optional<Panel> maximised;

    bool operator==(const PanelArrangement&) const = default;
};

/// Where the panels go in a window, in points, with y downward. They surround the viewport, and only a maximised one
/// covers it. A folded panel keeps a strip from which to unfold it, but for the timeline, whose area is then empty.
struct PanelLayout {
    explicit PanelLayout(Vec2 windowSize, const PanelArrangement& arrangement = {});

    /// How much larger than usual everything is drawn.
    double scale = 1;
    Box menuBarRect;
    Box tuningPanelRect;
    Box viewport;
    Box playbackBarRect;
    Box timelineRect;
    Box bottomPanelRect;
};

} // namespace ledgehound
