#include <ledgehound/overlay/overlay_settings.hpp>

namespace ledgehound {
namespace {

constexpr Range tuningWidthRange{240, 640};
constexpr Range timelineHeightRange{30, 300};
constexpr Range bottomPanelHeightRange{30, 600};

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

void OverlaySettings::applyLayout(LayoutPreset layout) {
    constexpr std::array<std::pair<BottomTab, double>, enumNames<LayoutPreset>.size()> bottomPanels{
        {{BottomTab::Inspector, 200},
         {BottomTab::Attacks, 230},
         {BottomTab::Tree, 310},
         {BottomTab::Room, 190},
         {BottomTab::Lab, 230}}};
    panels = {.uiScale = panels.uiScale};
    std::tie(bottomTab, panels.bottomPanelHeight) = bottomPanels[static_cast<std::size_t>(layout)];
    if (layout != LayoutPreset::Play) panels.folded = {Panel::Timeline};
}

void OverlaySettings::toggleFolded(Panel panel) {
    panels.folded.set(panel, !panels.folded.has(panel));
    if (panels.maximised == panel) panels.maximised.reset();
}

void OverlaySettings::toggleMaximised(Panel panel) {
    panels.maximised = panels.maximised == panel ? std::nullopt : std::optional{panel};
    panels.folded.set(panel, false);
}

FieldTable describe(OverlaySettings& overlaySettings) {
    FieldTable table;
    PanelArrangement& panels = overlaySettings.panels;
    table.add("tuning_width", panels.tuningWidth, {"points", tuningWidthRange.min, tuningWidthRange.max});
    table.add("timeline_height", panels.timelineHeight, {"points", timelineHeightRange.min, timelineHeightRange.max});
    table.add("shelf_height", panels.bottomPanelHeight,
              {"points", bottomPanelHeightRange.min, bottomPanelHeightRange.max});
    table.add("gizmos", overlaySettings.gizmos, {});
    table.add("shelf", overlaySettings.bottomTab, {});
    table.add("folded", panels.folded, {});
    table.add("ui_scale", panels.uiScale, {"×", 0.5, 3});
    table.add("gizmos_for_all", overlaySettings.gizmosForAllEnemies, {});
    return table;
}

void drawPanelSplitters(const PanelLayout& layout, PanelArrangement& panels) {
    const auto sized = [&](Range allowed, double points) { return allowed.clamp(std::round(points / layout.scale)); };
    const auto topOf = [](const char* name, const Box& area) {
        return drawSplitter(name, area.min, {area.max.x, area.min.y});
    };
    if (panels.maximised) return;
    const Box& tuning = layout.tuningPanelRect;
    if (!panels.folded.has(Panel::Tuning))
        if (const auto at = drawSplitter("Tuning grip", tuning.min, {tuning.min.x, tuning.max.y}))
            panels.tuningWidth = sized(tuningWidthRange, tuning.max.x - at->x);
    // With no timeline, the playback bar's edge resizes the panel under it.
    const bool hasTimeline = layout.timelineRect.size().y > 0;
    const double barHeight = layout.playbackBarRect.size().y;
    if (hasTimeline)
        if (const auto at = topOf("Timeline grip", layout.playbackBarRect))
            panels.timelineHeight = sized(timelineHeightRange, layout.timelineRect.max.y - barHeight - at->y);
    if (!panels.folded.has(Panel::Bottom))
        if (const auto at = topOf("Bottom panel grip", hasTimeline ? layout.bottomPanelRect : layout.playbackBarRect))
            panels.bottomPanelHeight =
                sized(bottomPanelHeightRange, layout.bottomPanelRect.max.y - at->y - (hasTimeline ? 0 : barHeight));
}

} // namespace ledgehound
