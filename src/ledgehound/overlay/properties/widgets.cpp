#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/overlay/properties/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <numbers>

namespace ledgehound {
namespace {

/// Dragging this many points changes a value by about its own size, so 0.1 s and 200 tiles/s² feel alike.
constexpr double dragDistanceThatDoublesValue = 150;

/// As many decimals as a drag of this value moves, and more if the value has them.
int chooseDecimalPlaces(double value) {
    int decimals = std::abs(value) < 10 ? 2 : static_cast<int>(std::abs(value) < 100);
    const auto shows = [&](double scaled) { return std::abs(scaled - std::round(scaled)) < 1e-6; };
    while (decimals < 4 && !shows(value * std::pow(10, decimals))) ++decimals;
    return decimals;
}

bool drawValueEditor(double& value, const FieldInfo& info) {
    const double size = std::isfinite(value) ? std::abs(value) : 0;
    const double speed = std::max(size, std::min(1.0, info.max - info.min)) / dragDistanceThatDoublesValue;
    return ImGui::DragScalar("##number", ImGuiDataType_Double, &value, static_cast<float>(speed), &info.min, &info.max,
                             fmt::format("%.{}f", chooseDecimalPlaces(value)).c_str());
}

bool drawValueEditor(int& value, const FieldInfo& info) {
    const double speed = std::max(0.1, std::abs(static_cast<double>(value)) / dragDistanceThatDoublesValue);
    return ImGui::DragInt("##whole", &value, static_cast<float>(speed), static_cast<int>(info.min),
                          static_cast<int>(info.max));
}

bool drawValueEditor(bool& value, const FieldInfo& /*info*/) { return ImGui::Checkbox("##flag", &value); }

bool drawValueEditor(std::string& value, const FieldInfo& /*info*/) {
    return ImGui::InputTextWithHint("##text", "none", &value);
}

bool drawValueEditor(Vec2& value, const FieldInfo& info) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    ImGui::PushItemWidth(std::floor((ImGui::CalcItemWidth() - gap) / 2));
    bool changed = drawValueEditor(value.x, info);
    ImGui::SameLine(0, gap);
    ImGui::PushID("y");
    changed |= drawValueEditor(value.y, info);
    ImGui::PopID();
    ImGui::PopItemWidth();
    return changed;
}

/// A right click changes between a constant, a range and a formula.
bool drawValueEditor(Number& value, const FieldInfo& info) {
    const Number before = value;
    ImGui::BeginGroup();
    if (!value.formula.empty()) {
        ImGui::InputText("##formula", &value.formula);
    } else if (Vec2 range{value.min, value.max}; !value.isConstant()) {
        drawValueEditor(range, info);
        value = {std::min(range.x, range.y), std::max(range.x, range.y)};
    } else if (int whole = static_cast<int>(value.min); info.whole) {
        if (drawValueEditor(whole, info)) value = whole;
    } else if (drawValueEditor(value.min, info)) {
        value.max = value.min;
    }
    ImGui::EndGroup();
    if (info.whole && !value.isConstant() && value.formula.empty())
        value = {std::round(value.min), std::round(value.max)};
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ImGui::OpenPopup("##form");
    if (ImGui::BeginPopup("##form")) {
        const double least = Range{info.min, info.max}.clamp(value.min);
        if (ImGui::MenuItem("One number")) value = least;
        if (ImGui::MenuItem("A range to draw from"))
            value = {std::min(least, info.max - 1), std::min(least + 1, info.max)};
        if (ImGui::MenuItem("A formula")) value = Number{fmt::format("{:g}", least)};
        ImGui::EndPopup();
    }
    return value != before;
}

bool drawValueEditor(Color& value, const FieldInfo& /*info*/) {
    const ImVec4 rgba = ImGui::ColorConvertU32ToFloat4(toImColor(value));
    std::array rgb{rgba.x, rgba.y, rgba.z};
    if (!ImGui::ColorEdit3("##color", rgb.data(), ImGuiColorEditFlags_DisplayHex)) return false;
    const auto byte = [](float share) { return static_cast<std::uint8_t>(std::lround(share * 255)); };
    value = {byte(rgb[0]), byte(rgb[1]), byte(rgb[2]), value.alpha};
    return true;
}

template <class T> bool drawValueEditor(std::vector<T>& items, const FieldInfo& info) {
    bool changed = false;
    for (std::size_t index = 0; index < items.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        const bool removed = ImGui::Button("×");
        ImGui::SameLine();
        changed |= drawValueEditor(items[index], info) || removed;
        ImGui::PopID();
        if (removed) items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    }
    if (!ImGui::Button("Add")) return changed;
    items.push_back(items.empty() ? T{} : T{items.back()});
    return true;
}

bool drawValueEditor(const EnumFieldRef& choice) {
    if (!ImGui::BeginCombo("##choice", std::string{choice.names[choice.get()]}.c_str())) return false;
    const std::size_t before = choice.get();
    for (std::size_t index = 0; index < choice.names.size(); ++index)
        if (ImGui::Selectable(std::string{choice.names[index]}.c_str(), index == before)) choice.set(index);
    ImGui::EndCombo();
    return choice.get() != before;
}

bool drawValueEditor(const EnumSetFieldRef& choices) {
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

void drawVisibleRows(std::size_t count, const std::function<void(std::size_t)>& drawRow) {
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
    list.PathStroke(toImColor(ui_colors::warning), 0, side / 13);
    list.AddTriangleFilled(at(-0.32, -0.13), at(-0.08, -0.31), at(-0.08, 0.05), toImColor(ui_colors::warning));
    return clicked;
}

bool drawFieldWidget(const Field& field, float spare) {
    ImGui::PushItemWidth(-FLT_MIN - spare);
    const bool changed = std::visit(Overloaded{[&](auto* value) { return drawValueEditor(*value, field.info); },
                                               [](const auto& named) { return drawValueEditor(named); }},
                                    field.ref);
    ImGui::PopItemWidth();
    return changed;
}

} // namespace ledgehound
