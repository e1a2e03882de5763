#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/save_edits.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/overlay/panels/scenario_saver.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr const char* title = "Save as scenario";

bool button(const char* label) { return ImGui::Button(label, {em(6), 0}); }

void drawSuggestions(std::span<Suggestion> suggestions) {
    const float rows = std::min(static_cast<float>(suggestions.size()), 10.5F);
    ImGui::BeginChild("suggestions", {0, rows * ImGui::GetFrameHeightWithSpacing()});
    for (Suggestion& suggestion : suggestions) {
        ImGui::PushID(&suggestion);
        ImGui::Checkbox("##chosen", &suggestion.chosen);
        ImGui::SameLine();
        write(sentenceOf(suggestion.expectation), suggestion.chosen ? ink::text : ink::dim);
        if (ImGui::IsItemClicked()) suggestion.chosen = !suggestion.chosen;
        ImGui::PopID();
    }
    ImGui::EndChild();
}

} // namespace

void ScenarioSaver::begin(Bench& bench, const Workplace& workplace) {
    bench.setPaused(true);
    faults_ = {};
    draft_.reset();
    if (const auto folder = editFolder(workplace.options.data))
        draft_ = draftScenario(bench.history().recording(), bench.history().now(), bench.latest(), workplace,
                               *folder / "scenarios", faults_);
    else
        faults_.error({}, "installed data is never written to: start the game with --data FOLDER to save there");
    step_ = draft_ ? Step::Choosing : Step::Refused;
    if (draft_) faults_ = {};
    ImGui::OpenPopup(title);
}

void ScenarioSaver::draw(const Box& stage) {
    if (step_ == Step::Closed) return;
    ImGui::SetNextWindowPos(toImGui(stage.centre()), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({em(32), 0}, {em(32), ImGui::GetIO().DisplaySize.y});
    if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoSavedSettings)) {
        step_ = Step::Closed;
        return;
    }
    switch (step_) {
    case Step::Choosing: drawChoices(); break;
    case Step::Replacing: drawReplacing(); break;
    case Step::Saved: drawSaved(); break;
    default:
        drawFaults();
        if (button("Close")) step_ = Step::Closed;
    }
    if (step_ == Step::Closed) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void ScenarioSaver::drawChoices() {
    ScenarioDraft& draft = *draft_;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        ImGui::InputTextWithHint("##name", "What does it show?", &draft.def.name,
                                 ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    writeWrapped(draft.file().string(), ink::dim);
    ImGui::Separator();
    writeWrapped(fmt::format("The first {:.1f} s{}{}. Expect that:", draft.def.seconds,
                             draft.settings.empty() ? "" : ", with your unsaved values",
                             draft.room ? ", in a copy of this room" : ""));
    drawSuggestions(draft.suggestions);
    for (const std::string& caveat : draft.caveats) writeWrapped(caveat, ink::warning);
    drawFaults();
    ImGui::Separator();

    const bool ready = std::ranges::any_of(draft.suggestions, &Suggestion::chosen) && !trimmed(draft.def.name).empty();
    ImGui::BeginDisabled(!ready);
    const bool wanted = button("Save") || (entered && ready);
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (button("Cancel")) step_ = Step::Closed;
    if (wanted && isPresent(draft.file()))
        step_ = Step::Replacing;
    else if (wanted)
        save();
}

void ScenarioSaver::drawReplacing() {
    writeWrapped(fmt::format("There is already a file {}", draft_->file().string()), ink::warning);
    if (button("Rename")) step_ = Step::Choosing;
    ImGui::SameLine();
    if (button("Replace")) save();
}

void ScenarioSaver::drawSaved() {
    write("It passes, and is saved as", ink::good);
    writeWrapped(draft_->file().string());
    writeWrapped("Open it from the Scenarios menu, or run it with 'ledgehound test'.", ink::dim);
    if (button("Close")) step_ = Step::Closed;
}

void ScenarioSaver::drawFaults() const {
    for (const Diagnostic& fault : faults_.all())
        writeWrapped(fault.cause, fault.severity == Severity::Error ? ink::error : ink::warning);
}

void ScenarioSaver::save() {
    faults_ = {};
    step_ = saveScenario(*draft_, faults_) ? Step::Saved : Step::Choosing;
}

} // namespace ledgehound
