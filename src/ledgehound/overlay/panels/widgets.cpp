#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/overlay/panels/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <numbers>

namespace ledgehound {
namespace {

/// Dragging this many points changes a value by about its own size, so 0.1 s and 200 tiles/s² feel alike.
constexpr double pointsToDouble = 150;

/// As many decimals as a drag of this value moves, and more if the value has them.
int decimalsFor(double value) {
    int decimals = std::abs(value) < 10 ? 2 : static_cast<int>(std::abs(value) < 100);
    const auto shows = [&](double scaled) { return std::abs(scaled - std::round(scaled)) < 1e-6; };
    while (decimals < 4 && !shows(value * std::pow(10, decimals))) ++decimals;
    return decimals;
}

bool edit(double& value, const About& about) {
    const double size = std::isfinite(value) ? std::abs(value) : 0;
    const double speed = std::max(size, std::min(1.0, about.max - about.min)) / pointsToDouble;
    return ImGui::DragScalar("##number", ImGuiDataType_Double, &value, static_cast<float>(speed), &about.min,
                             &about.max, fmt::format("%.{}f", decimalsFor(value)).c_str());
}

bool edit(int& value, const About& about) {
    const double speed = std::max(0.1, std::abs(static_cast<double>(value)) / pointsToDouble);
    return ImGui::DragInt("##whole", &value, static_cast<float>(speed), static_cast<int>(about.min),
                          static_cast<int>(about.max));
}

bool edit(bool& value, const About& /*about*/) { return ImGui::Checkbox("##flag", &value); }

bool edit(std::string& value, const About& /*about*/) { return ImGui::InputTextWithHint("##text", "none", &value); }

bool edit(Vec2& value, const About& about) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    ImGui::PushItemWidth(std::floor((ImGui::CalcItemWidth() - gap) / 2));
    bool changed = edit(value.x, about);
    ImGui::SameLine(0, gap);
    ImGui::PushID("y");
    changed |= edit(value.y, about);
    ImGui::PopID();
    ImGui::PopItemWidth();
    return changed;
}

bool edit(Color& value, const About& /*about*/) {
    const ImVec4 rgba = ImGui::ColorConvertU32ToFloat4(packed(value));
    std::array rgb{rgba.x, rgba.y, rgba.z};
    if (!ImGui::ColorEdit3("##color", rgb.data(), ImGuiColorEditFlags_DisplayHex)) return false;
    const auto byte = [](float share) { return static_cast<std::uint8_t>(std::lround(share * 255)); };
    value = {byte(rgb[0]), byte(rgb[1]), byte(rgb[2]), value.alpha};
    return true;
}

template <class T> bool edit(std::vector<T>& items, const About& about) {
    bool changed = false;
    for (std::size_t index = 0; index < items.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        const bool removed = ImGui::Button("×");
        ImGui::SameLine();
        changed |= edit(items[index], about) || removed;
        ImGui::PopID();
        if (removed) items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    }
    if (!ImGui::Button("Add")) return changed;
    items.push_back(items.empty() ? T{} : T{items.back()});
    return true;
}

bool edit(const Choice& choice) {
    if (!ImGui::BeginCombo("##choice", std::string{choice.names[choice.get()]}.c_str())) return false;
    const std::size_t before = choice.get();
    for (std::size_t index = 0; index < choice.names.size(); ++index)
        if (ImGui::Selectable(std::string{choice.names[index]}.c_str(), index == before)) choice.set(index);
    ImGui::EndCombo();
    return choice.get() != before;
}

bool edit(const Choices& choices) {
    unsigned bits = choices.get();
    std::vector<std::string_view> chosen;
    for (std::size_t index = 0; index < choices.names.size(); ++index)
        if ((bits >> index & 1U) != 0) chosen.push_back(choices.names[index]);
    const std::string preview = chosen.empty() ? "none" : fmt::to_string(fmt::join(chosen, ", "));
    if (!ImGui::BeginCombo("##choices", preview.c_str())) return false;
    bool changed = false;
    for (std::size_t index = 0; index < choices.names.size(); ++index)
        changed |= ImGui::CheckboxFlags(std::string{choices.names[index]}.c_str(), &bits, 1U << index);
    ImGui::EndCombo();
    choices.set(bits);
    return changed;
}

} // namespace

void drawRowsInView(std::size_t count, const std::function<void(std::size_t)>& drawRow) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) drawRow(static_cast<std::size_t>(row));
}

bool drawRevertButton() {
    const float side = ImGui::GetFrameHeight();
    const bool clicked = ImGui::Button("##revert", {side, side});
    const Vec2 centre = (fromImGui(ImGui::GetItemRectMin()) + fromImGui(ImGui::GetItemRectMax())) * 0.5;
    const auto at = [&](double x, double y) { return toImGui(centre + Vec2{x, y} * side); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PathLineTo(at(-0.1, -0.13));
    list.PathArcTo(at(0.06, 0.06), 0.19F * side, -std::numbers::pi_v<float> / 2, std::numbers::pi_v<float> / 2);
    list.PathLineTo(at(-0.14, 0.25));
    list.PathStroke(packed(ink::warning), 0, side / 13);
    list.AddTriangleFilled(at(-0.32, -0.13), at(-0.08, -0.31), at(-0.08, 0.05), packed(ink::warning));
    return clicked;
}

bool drawWidget(const Field& field, float spare) {
    ImGui::PushItemWidth(-FLT_MIN - spare);
    const bool changed = std::visit(Overloaded{[&](auto* value) { return edit(*value, field.about); },
                                               [](const auto& named) { return edit(named); }},
                                    field.ref);
    ImGui::PopItemWidth();
    return changed;
}

} // namespace ledgehound
