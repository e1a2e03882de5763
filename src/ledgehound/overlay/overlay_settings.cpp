#include <ledgehound/overlay/overlay_settings.hpp>

namespace ledgehound {
namespace {

constexpr Range tuningWidthRange{240, 640};
constexpr Range timelineHeightRange{30, 300};
constexpr Range bottomPanelHeightRange{30, 400};

/// A handle along a vertical or horizontal border. Returns the pointer position while it is held.
std::optional<Vec2> drawSplitter(const char* name, Vec2 from, Vec2 to) {
    const Box area = Box::fromCorners(from, to).expanded(em(0.17F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{0, 0});
    beginPanel(name, area, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("grip", toImGui(area.size()));
    const bool held = ImGui::IsItemActive();
    if (held || ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(from.x == to.x ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(toImGui(area.min), toImGui(area.max), toImColor(ui_colors::accent));
    }
    ImGui::End();
    return held && ImGui::IsMousePosValid() ? std::optional{fromImGui(ImGui::GetMousePos())} : std::nullopt;
}

} // namespace

FieldTable describe(OverlaySettings& overlaySettings) {
    FieldTable table;
    PanelSizes& panelSizes = overlaySettings.panelSizes;
    table.add("tuning_width", panelSizes.tuningWidth, {"points", tuningWidthRange.min, tuningWidthRange.max});
    table.add("timeline_height", panelSizes.timelineHeight,
              {"points", timelineHeightRange.min, timelineHeightRange.max});
    table.add("shelf_height", panelSizes.bottomPanelHeight,
              {"points", bottomPanelHeightRange.min, bottomPanelHeightRange.max});
    table.add("gizmos", overlaySettings.gizmos, {});
    table.add("shelf", overlaySettings.bottomTab, {});
    return table;
}

void drawPanelSplitters(const PanelLayout& layout, PanelSizes& panelSizes) {
    const auto sized = [&](Range allowed, double points) { return allowed.clamp(std::round(points / layout.scale)); };
    const auto topOf = [](const char* name, const Box& area) {
        return drawSplitter(name, area.min, {area.max.x, area.min.y});
    };
    if (const auto at = drawSplitter("Tuning grip", layout.tuningPanelRect.min,
                                     {layout.tuningPanelRect.min.x, layout.tuningPanelRect.max.y}))
        panelSizes.tuningWidth = sized(tuningWidthRange, layout.tuningPanelRect.max.x - at->x);
    if (const auto at = topOf("Timeline grip", layout.playbackBarRect))
        panelSizes.timelineHeight =
            sized(timelineHeightRange, layout.timelineRect.max.y - layout.playbackBarRect.size().y - at->y);
    if (const auto at = topOf("Bottom panel grip", layout.bottomPanelRect))
        panelSizes.bottomPanelHeight = sized(bottomPanelHeightRange, layout.bottomPanelRect.max.y - at->y);
}

} // namespace ledgehound
