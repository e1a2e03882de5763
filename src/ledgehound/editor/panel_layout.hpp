#pragma once

#include <ledgehound/core/box.hpp>

namespace ledgehound {

/// The sizes that a designer can drag, as they would be at 1280 × 720.
struct PanelSizes {
    double tuningWidth = 332;
    double timelineHeight = 100;
    double bottomPanelHeight = 196;

    bool operator==(const PanelSizes&) const = default;
};

/// Where the panels go in a window, in points, with y downward. They surround the viewport and never cover it.
struct PanelLayout {
    explicit PanelLayout(Vec2 windowSize, const PanelSizes& panelSizes = {});

    /// How much larger than at 1280 × 720 everything is drawn.
    double scale = 1;
    Box menuBarRect;
    Box tuningPanelRect;
    Box gizmoLegendRect;
    Box viewport;
    Box playbackBarRect;
    Box timelineRect;
    Box bottomPanelRect;
};

} // namespace ledgehound
