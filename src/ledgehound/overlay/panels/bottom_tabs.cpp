#include <ledgehound/overlay/overlay_settings.hpp>
#include <ledgehound/overlay/panels/bottom_tabs.hpp>
#include <ledgehound/overlay/theme.hpp>

namespace ledgehound {

Box drawBottomTabs(const Box& area, OverlaySettings& settings) {
    const float padding = std::floor(em(0.2F));
    const double split = area.min.y + std::min<double>(ImGui::GetFrameHeight() + 2 * padding, area.size().y);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{ImGui::GetStyle().WindowPadding.x, padding});
    beginPanel("Bottom tabs", {area.min, {area.max.x, settings.openTab() ? split : area.max.y}},
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    for (std::size_t index = 0; index < enumNames<BottomTab>.size(); ++index) {
        const auto tab = static_cast<BottomTab>(index);
        if (drawToggleButton(std::string{tabLabel(tab)}.c_str(), tab == settings.openTab())) {
            if (!settings.openTab() || tab == settings.bottomTab) settings.toggleFolded(Panel::Bottom);
            settings.bottomTab = tab;
        }
        ImGui::SameLine(0, em(0.2F));
    }
    drawPanelButtons(Panel::Bottom, settings);
    ImGui::End();
    return {{area.min.x, split}, area.max};
}

float measurePanelButtons() { return 2 * ImGui::GetFrameHeight() + em(0.2F); }

void drawPanelButtons(Panel panel, OverlaySettings& settings) {
    const float side = ImGui::GetFrameHeight();
    const bool isMaximised = settings.panels.maximised == panel;
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - measurePanelButtons());
    if (drawToggleButton("##maximise", isMaximised, side)) settings.toggleMaximised(panel);
    const Box icon =
        Box{fromImGui(ImGui::GetItemRectMin()), fromImGui(ImGui::GetItemRectMax())}.expanded(-std::floor(0.28 * side));
    ImGui::GetWindowDrawList()->AddRect(toImGui(icon.min), toImGui(icon.max), toImColor(ui_colors::text));
    drawLastWidgetTooltip(isMaximised ? "Back to its size" : "Maximise");
    ImGui::SameLine(0, em(0.2F));
    const bool isFolded = settings.panels.folded.has(panel);
    if (ImGui::ArrowButton("##fold", panel == Panel::Tuning ? ImGuiDir_Right : isFolded ? ImGuiDir_Up : ImGuiDir_Down))
        settings.toggleFolded(panel);
    drawLastWidgetTooltip(isFolded ? "Unfold" : "Fold");
}

} // namespace ledgehound
