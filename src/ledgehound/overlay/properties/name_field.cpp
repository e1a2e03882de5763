#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/properties/name_field.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <imgui_stdlib.h>

#include <utility>

namespace ledgehound {

std::optional<std::string> NameField::draw(const std::string& name, FindError findError) {
    const ImGuiID widget = ImGui::GetID("##name");
    std::string text = widget == editedWidget_ ? text_ : name;
    requestGlyphs(text);
    if (widget == editedWidget_ && std::exchange(takesFocus_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::InputTextWithHint("##name", "no name", &text, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActive()) {
        if (widget != editedWidget_ || text != text_) error_.reset();
        editedWidget_ = widget;
        text_ = text;
    } else if (ImGui::IsItemDeactivated()) {
        const bool isKept = text == name || wasKeyPressedThisFrame(SDL_SCANCODE_ESCAPE);
        const auto error = isKept ? std::nullopt : findError(text);
        if (widget == editedWidget_) {
            error_ = error;
            takesFocus_ = error && wasEnterPressed();
            if (!error) editedWidget_ = 0;
        }
        if (!isKept && !error) return text;
    }
    if (widget == editedWidget_ && error_) drawUiTextWrapped(*error_, ui_colors::error);
    return std::nullopt;
}

} // namespace ledgehound
