#include <ledgehound/overlay/panels/graphs/graph_drawing.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound::graph_drawing {
namespace {

ImVec2 roundToPixel(Vec2 point) { return toImGui({std::round(point.x), std::round(point.y)}); }

} // namespace

Color lerpOpaqueColor(Color from, Color to, double fraction) {
    const auto mix = [&](std::uint8_t a, std::uint8_t b) { return static_cast<std::uint8_t>(a + (b - a) * fraction); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

double thinLineWidth() { return std::max(1.0F, std::floor(em(1) / 15)); }
double measureTextWidth(std::string_view words) { return ImGui::CalcTextSize(std::string{words}.c_str()).x; }

void fillRect(const Box& box, Color color) {
    ImGui::GetWindowDrawList()->AddRectFilled(roundToPixel(box.min), roundToPixel(box.max), toImColor(color));
}

void outlineRect(const Box& box, Color color) {
    const Box inner = box.expanded(-thinLineWidth());
    fillRect({box.min, {box.max.x, inner.min.y}}, color);
    fillRect({{box.min.x, inner.max.y}, box.max}, color);
    fillRect({box.min, {inner.min.x, box.max.y}}, color);
    fillRect({{inner.max.x, box.min.y}, box.max}, color);
}

void drawAxisAlignedLine(Vec2 from, Vec2 to, Color color, double thickness) {
    fillRect(Box::fromCorners(fromImGui(roundToPixel(from)), fromImGui(roundToPixel(to))).expanded(thickness / 2),
             color);
}

void drawEdgeArrowhead(Vec2 tip, double direction, Color color) {
    const Vec2 point = fromImGui(roundToPixel(tip)) + Vec2{0, 0.5};
    const Vec2 back = point - Vec2{direction * em(0.5F), 0};
    const Vec2 wing{0, direction * em(0.25F)};
    ImGui::GetWindowDrawList()->AddTriangleFilled(toImGui(point), toImGui(back + wing), toImGui(back - wing),
                                                  toImColor(color));
}

void drawGraphText(Vec2 left, std::string_view words, Color color, double scale) {
    const float size = em(static_cast<float>(scale));
    ImGui::GetWindowDrawList()->AddText(nullptr, size, roundToPixel(left - Vec2{0, size / 2 + 0.25}), toImColor(color),
                                        std::string{words}.c_str());
}

void drawBreakpointDot(Vec2 centre) {
    // On a dark square, so that it shows on a red node too.
    fillRect(Box::fromCentre(fromImGui(roundToPixel(centre)), {em(0.8F), em(0.8F)}), ui_colors::panel);
    ImGui::GetWindowDrawList()->AddCircleFilled(roundToPixel(centre), em(0.27F), toImColor(Color::fromHex(0xff4545)),
                                                10);
}

bool isBoxHovered(const Box& box) {
    return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
           box.contains(fromImGui(ImGui::GetMousePos()));
}

bool wasGraphClicked() {
    return ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
           fromImGui(ImGui::GetMouseDragDelta()) == Vec2{};
}

void drawGraphTooltip(std::string_view words) {
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    ImGui::BeginTooltip();
    drawUiText(words);
    ImGui::EndTooltip();
}

void ActorBreakpoints::showTooltipAndToggleOnClick(const Breakpoint::BreakCondition& condition) const {
    if (wasGraphClicked()) breakpoints.toggle(condition, actor, kind);
    drawGraphTooltip(isSet(condition) ? "Click to remove the breakpoint."
                                      : fmt::format("Click to pause when any {} {}.", kind, toDisplayText(condition)));
}

} // namespace ledgehound::graph_drawing
