#include <ledgehound/overlay/panels/shelf.hpp>
#include <ledgehound/overlay/theme.hpp>

namespace ledgehound {

Box drawShelfTabs(const Box& area, Shelf& shown) {
    const double height =
        std::min<double>(ImGui::GetFrameHeight() + ImGui::GetStyle().WindowPadding.y + 1, area.size().y / 2);
    const double split = area.min.y + std::floor(height);
    beginPanel("Shelf", {area.min, {area.max.x, split}},
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (ImGui::BeginTabBar("tabs")) {
        for (std::size_t index = 0; index < enumNames<Shelf>.size(); ++index)
            if (ImGui::BeginTabItem(std::string{enumNames<Shelf>[index]}.c_str())) {
                shown = static_cast<Shelf>(index);
                ImGui::EndTabItem();
            }
        ImGui::EndTabBar();
    }
    ImGui::End();
    return {{area.min.x, split}, area.max};
}

} // namespace ledgehound
