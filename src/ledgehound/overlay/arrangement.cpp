#include <ledgehound/overlay/arrangement.hpp>

namespace ledgehound {
namespace {

constexpr Range tuningWidths{240, 640};
constexpr Range timelineHeights{30, 300};
constexpr Range shelfHeights{30, 400};

/// A grip along a border, which is upright or level. Returns the pointer while it is held.
std::optional<Vec2> grip(const char* name, Vec2 from, Vec2 to) {
    const Box area = Box::spanning(from, to).grown(em(0.17F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{0, 0});
    beginPanel(name, area, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("grip", toImGui(area.size()));
    const bool held = ImGui::IsItemActive();
    if (held || ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(from.x == to.x ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(toImGui(area.min), toImGui(area.max), packed(ink::accent));
    }
    ImGui::End();
    return held && ImGui::IsMousePosValid() ? std::optional{fromImGui(ImGui::GetMousePos())} : std::nullopt;
}

} // namespace

Table describe(Arrangement& arrangement) {
    Table table;
    Panes& panes = arrangement.panes;
    table.add("tuning_width", panes.tuningWidth, {"points", tuningWidths.min, tuningWidths.max});
    table.add("timeline_height", panes.timelineHeight, {"points", timelineHeights.min, timelineHeights.max});
    table.add("shelf_height", panes.shelfHeight, {"points", shelfHeights.min, shelfHeights.max});
    table.add("gizmos", arrangement.gizmos, {});
    table.add("shelf", arrangement.shelf, {});
    return table;
}

void drawSplitters(const Layout& layout, Panes& panes) {
    const auto sized = [&](Range allowed, double points) { return allowed.clamp(std::round(points / layout.scale)); };
    const auto topOf = [](const char* name, const Box& area) { return grip(name, area.min, {area.max.x, area.min.y}); };
    if (const auto at = grip("Tuning grip", layout.tuning.min, {layout.tuning.min.x, layout.tuning.max.y}))
        panes.tuningWidth = sized(tuningWidths, layout.tuning.max.x - at->x);
    if (const auto at = topOf("Time line grip", layout.transport))
        panes.timelineHeight = sized(timelineHeights, layout.timeline.max.y - layout.transport.size().y - at->y);
    if (const auto at = topOf("Shelf grip", layout.inspector))
        panes.shelfHeight = sized(shelfHeights, layout.inspector.max.y - at->y);
}

} // namespace ledgehound
