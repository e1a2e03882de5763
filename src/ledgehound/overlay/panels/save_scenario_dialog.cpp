#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/panels/save_scenario_dialog.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr const char* saveScenarioTitle = "Save as scenario";

bool drawDialogButton(const char* label) { return ImGui::Button(label, {em(6), 0}); }

void drawSuggestedExpectations(std::span<SuggestedExpectation> suggestions) {
    const float rows = std::min(static_cast<float>(suggestions.size()), 10.5F);
    ImGui::BeginChild("suggestions", {0, rows * ImGui::GetFrameHeightWithSpacing()});
    for (SuggestedExpectation& suggestion : suggestions) {
        ImGui::PushID(&suggestion);
        ImGui::Checkbox("##chosen", &suggestion.isSelected);
        ImGui::SameLine();
        drawUiText(expectationToString(suggestion.expectation),
                   suggestion.isSelected ? ui_colors::text : ui_colors::dim);
        if (ImGui::IsItemClicked()) suggestion.isSelected = !suggestion.isSelected;
        ImGui::PopID();
    }
    ImGui::EndChild();
}

} // namespace

void SaveScenarioDialog::open(EditorSession& session, const ProjectPaths& projectPaths) {
    session.setPaused(true);
    diagnostics_ = {};
    draft_.reset();
    if (const auto folder = editOutputFolder(projectPaths.options.data))
        draft_ = createScenarioDraft(session.history().recording(), session.history().now(), session.committedContent(),
                                     projectPaths, *folder / "scenarios", diagnostics_);
    else
        diagnostics_.error({}, "installed data is never written to: start the game with --data FOLDER to save there");
    page_ = draft_ ? Page::ChooseExpectations : Page::Error;
    if (draft_) diagnostics_ = {};
    ImGui::OpenPopup(saveScenarioTitle);
}

void SaveScenarioDialog::draw(const Box& viewport) {
    if (page_ == Page::Closed) return;
    ImGui::SetNextWindowPos(toImGui(viewport.centre()), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({em(32), 0}, {em(32), ImGui::GetIO().DisplaySize.y});
    if (!ImGui::BeginPopupModal(saveScenarioTitle, nullptr,
                                ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoSavedSettings)) {
        page_ = Page::Closed;
        return;
    }
    switch (page_) {
    case Page::ChooseExpectations: drawExpectationsPage(); break;
    case Page::ConfirmOverwrite: drawOverwritePage(); break;
    case Page::Saved: drawSavedPage(); break;
    default:
        drawErrors();
        if (drawDialogButton("Close")) page_ = Page::Closed;
    }
    if (wasKeyPressedThisFrame(SDL_SCANCODE_ESCAPE)) page_ = Page::Closed;
    if (page_ == Page::Closed) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void SaveScenarioDialog::drawExpectationsPage() {
    ScenarioDraft& draft = *draft_;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        ImGui::InputTextWithHint("##name", "What does it show?", &draft.def.name,
                                 ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    drawUiTextWrapped(draft.file().string(), ui_colors::dim);
    ImGui::Separator();
    drawUiTextWrapped(fmt::format("The first {:.1f} s{}{}. Expect that:", draft.def.seconds,
                                  draft.valueOverrides.empty() ? "" : ", with your unsaved values",
                                  draft.embeddedRoom ? ", in a copy of this room" : ""));
    drawSuggestedExpectations(draft.suggestions);
    for (const std::string& caveat : draft.differencesFromRecording) drawUiTextWrapped(caveat, ui_colors::warning);
    drawErrors();
    ImGui::Separator();

    const bool ready = std::ranges::any_of(draft.suggestions, &SuggestedExpectation::isSelected) &&
                       !trimBlanks(draft.def.name).empty();
    ImGui::BeginDisabled(!ready);
    const bool wanted = drawDialogButton("Save") || (entered && ready);
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (drawDialogButton("Cancel")) page_ = Page::Closed;
    if (wanted && pathExists(draft.file()))
        page_ = Page::ConfirmOverwrite;
    else if (wanted)
        save();
}

void SaveScenarioDialog::drawOverwritePage() {
    drawUiTextWrapped(fmt::format("There is already a file {}", draft_->file().string()), ui_colors::warning);
    if (drawDialogButton("Rename")) page_ = Page::ChooseExpectations;
    ImGui::SameLine();
    if (drawDialogButton("Replace")) save();
}

void SaveScenarioDialog::drawSavedPage() {
    drawUiText("It passes, and is saved as", ui_colors::good);
    drawUiTextWrapped(draft_->file().string());
    drawUiTextWrapped("Open it from the Scenarios menu, or run it with 'ledgehound test'.", ui_colors::dim);
    if (drawDialogButton("Close")) page_ = Page::Closed;
}

void SaveScenarioDialog::drawErrors() const {
    for (const Diagnostic& diagnostic : diagnostics_.all())
        drawUiTextWrapped(diagnostic.cause,
                          diagnostic.severity == Severity::Error ? ui_colors::error : ui_colors::warning);
}

void SaveScenarioDialog::save() {
    diagnostics_ = {};
    page_ = saveScenario(*draft_, diagnostics_) ? Page::Saved : Page::ChooseExpectations;
}

} // namespace ledgehound
