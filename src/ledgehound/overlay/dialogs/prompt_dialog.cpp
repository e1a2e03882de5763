#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/dialogs/prompt_dialog.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <imgui_stdlib.h>

namespace ledgehound {

void PromptDialog::open(Prompt prompt) {
    prompt_ = std::move(prompt);
    refusal_.reset();
    takesFocus_ = true;
}

void PromptDialog::draw(const Box& viewport) {
    if (!prompt_) return;
    if (!ImGui::IsPopupOpen("Prompt")) ImGui::OpenPopup("Prompt");
    const Vec2 window = fromImGui(ImGui::GetIO().DisplaySize);
    if (prompt_->isBesideStage)
        ImGui::SetNextWindowPos(toImGui({window.x - em(0.3F), viewport.min.y + em(0.3F)}), ImGuiCond_Always, {1, 0});
    else
        ImGui::SetNextWindowPos(toImGui({viewport.centre().x, window.y / 5}), ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({em(prompt_->isBesideStage ? 19.5F : 28), 0});
    if (!ImGui::BeginPopupModal("Prompt", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) return;

    drawUiTextWrapped(prompt_->title, ui_colors::accent);
    if (takesFocus_ && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::InputText("##answer", &prompt_->text, ImGuiInputTextFlags_AutoSelectAll)) refusal_.reset();
    takesFocus_ &= !ImGui::IsItemActive();
    if (refusal_) drawUiTextWrapped(*refusal_, ui_colors::error);
    if (prompt_->drawMore && prompt_->drawMore(prompt_->text)) takesFocus_ = true;

    ImGui::Spacing();
    bool closes = false;
    if (ImGui::Button((prompt_->action + " (Enter)").c_str()) || wasEnterPressed()) {
        refusal_ = prompt_->accept(prompt_->text);
        closes = !refusal_;
        takesFocus_ = true;
    }
    ImGui::SameLine();
    if (ImGui::Button("Cancel (Esc)") || wasKeyPressedThisFrame(SDL_SCANCODE_ESCAPE) || closes) {
        prompt_.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace ledgehound
