#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/editor/panel_layout.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/layout_preset.hpp>
#include <ledgehound/overlay/panels/bottom_tabs.hpp>

namespace ledgehound {

/// How a designer has arranged the overlay. It is remembered from one run to the next.
struct OverlaySettings {
    PanelArrangement panels;
    GizmoSet gizmos = defaultGizmos;
    /// Otherwise only the selected enemy has gizmos.
    bool gizmosForAllEnemies = false;
    BottomTab bottomTab = BottomTab::Inspector;

    bool operator==(const OverlaySettings&) const = default;

    /// Nothing while the bottom panel is folded.
    std::optional<BottomTab> openTab() const {
        return panels.folded.has(Panel::Bottom) ? std::nullopt : std::optional{bottomTab};
    }
    /// Arranges the panels, and keeps the scale and the gizmos.
    void applyLayout(LayoutPreset layout);
    void toggleFolded(Panel panel);
    void toggleMaximised(Panel panel);
};

FieldTable describe(OverlaySettings& overlaySettings);

/// Lets the borders between the panels be dragged.
void drawPanelSplitters(const PanelLayout& layout, PanelArrangement& panels);

} // namespace ledgehound
