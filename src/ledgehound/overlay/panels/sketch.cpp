#include <ledgehound/overlay/panels/sketch.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound::sketch {
namespace {

ImVec2 snapped(Vec2 point) { return toImGui({std::round(point.x), std::round(point.y)}); }

} // namespace

Color mixed(Color from, Color to, double share) {
    const auto mix = [&](std::uint8_t a, std::uint8_t b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

double hair() { return std::max(1.0F, std::floor(em(1) / 15)); }
double widthOf(std::string_view words) { return ImGui::CalcTextSize(std::string{words}.c_str()).x; }

void fill(const Box& box, Color color) {
    ImGui::GetWindowDrawList()->AddRectFilled(snapped(box.min), snapped(box.max), packed(color));
}

void outline(const Box& box, Color color) {
    const Box inner = box.grown(-hair());
    fill({box.min, {box.max.x, inner.min.y}}, color);
    fill({{box.min.x, inner.max.y}, box.max}, color);
    fill({box.min, {inner.min.x, box.max.y}}, color);
    fill({{inner.max.x, box.min.y}, box.max}, color);
}

void line(Vec2 from, Vec2 to, Color color, double thickness) {
    fill(Box::spanning(fromImGui(snapped(from)), fromImGui(snapped(to))).grown(thickness / 2), color);
}

void arrowhead(Vec2 tip, double direction, Color color) {
    const Vec2 point = fromImGui(snapped(tip)) + Vec2{0, 0.5};
    const Vec2 back = point - Vec2{direction * em(0.5F), 0};
    const Vec2 wing{0, direction * em(0.25F)};
    ImGui::GetWindowDrawList()->AddTriangleFilled(toImGui(point), toImGui(back + wing), toImGui(back - wing),
                                                  packed(color));
}

void text(Vec2 left, std::string_view words, Color color, double scale) {
    const float size = em(static_cast<float>(scale));
    ImGui::GetWindowDrawList()->AddText(nullptr, size, snapped(left - Vec2{0, size / 2 + 0.25}), packed(color),
                                        std::string{words}.c_str());
}

void breakMark(Vec2 centre) {
    // On a dark square, so that it shows on a red node too.
    fill(Box::around(fromImGui(snapped(centre)), {em(0.8F), em(0.8F)}), ink::panel);
    ImGui::GetWindowDrawList()->AddCircleFilled(snapped(centre), em(0.27F), packed(Color::hex(0xff4545)), 10);
}

bool hovered(const Box& box) {
    return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
           box.contains(fromImGui(ImGui::GetMousePos()));
}

bool clicked() {
    return ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
           fromImGui(ImGui::GetMouseDragDelta()) == Vec2{};
}

void tooltip(std::string_view words) {
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    ImGui::BeginTooltip();
    write(words);
    ImGui::EndTooltip();
}

void Stops::offer(const Breakpoint::Cause& cause) const {
    if (clicked()) breakpoints.toggle(cause, actor, kind);
    tooltip(armed(cause) ? "Click to remove the breakpoint."
                         : fmt::format("Click to pause when any {} {}.", kind, wordsFor(cause)));
}

} // namespace ledgehound::sketch
