#pragma once

#include <ledgehound/editor/panel_layout.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/panels/bottom_tabs.hpp>

namespace ledgehound {

/// How a designer has arranged the overlay. It is remembered from one run to the next.
struct OverlaySettings {
    PanelSizes panelSizes;
    GizmoSet gizmos = defaultGizmos;
    BottomTab bottomTab = BottomTab::Inspector;

    bool operator==(const OverlaySettings&) const = default;
};

FieldTable describe(OverlaySettings& overlaySettings);

/// Lets the borders between the panels be dragged.
void drawPanelSplitters(const PanelLayout& layout, PanelSizes& panelSizes);

} // namespace ledgehound
