#include <ledgehound/overlay/panels/bottom_tabs.hpp>
#include <ledgehound/overlay/theme.hpp>

namespace ledgehound {

Box drawBottomTabs(const Box& area, BottomTab& shown) {
    const double height =
        std::min<double>(ImGui::GetFrameHeight() + ImGui::GetStyle().WindowPadding.y + 1, area.size().y / 2);
    const double split = area.min.y + std::floor(height);
    beginPanel("Bottom tabs", {area.min, {area.max.x, split}},
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (ImGui::BeginTabBar("tabs")) {
        for (std::size_t index = 0; index < enumNames<BottomTab>.size(); ++index) {
            // `shown` alone decides, so that it can be set from elsewhere.
            const auto tab = static_cast<BottomTab>(index);
            if (ImGui::BeginTabItem(std::string{tabLabel(tab)}.c_str(), nullptr,
                                    tab == shown ? ImGuiTabItemFlags_SetSelected : 0))
                ImGui::EndTabItem();
            if (ImGui::IsItemClicked()) shown = tab;
        }
        ImGui::EndTabBar();
    }
    ImGui::End();
    return {{area.min.x, split}, area.max};
}

} // namespace ledgehound
