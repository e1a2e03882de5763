#include <ledgehound/core/log.hpp>
#include <ledgehound/overlay/panels/property_grid.hpp>
#include <ledgehound/overlay/panels/tuning_panel.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <utility>

namespace ledgehound {
namespace {

Color severityColor(Severity severity) { return severity == Severity::Error ? ui_colors::error : ui_colors::warning; }

void drawOwnerCombo(const Data& data, EditorSelection& selection) {
    ImGui::AlignTextToFramePadding();
    drawUiText("Tune", ui_colors::accent);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(7.5F));
    if (!ImGui::BeginCombo("##owner", nameOf(selection.tuningTarget, data).c_str(), ImGuiComboFlags_HeightLarge))
        return;
    for (const TunableOwner owner : listTunableOwners(data)) {
        ImGui::PushID(owner.kind.value);
        if (ImGui::Selectable(nameOf(owner, data).c_str(), owner == selection.tuningTarget))
            selection.selectForTuning(owner);
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

std::string formatValidationProblem(const ValidationProblem& problem) {
    return fmt::format("{}: {}", nameOf(problem.severity), problem.cause);
}

void drawValidationProblems(EditorSession& session) {
    if (session.problems().empty()) {
        drawUiTextWrapped("Drag or click a number. Point at a key for help.", ui_colors::dim);
        return;
    }
    ImGui::BeginChild("problems");
    if (std::ranges::count(session.problems(), Severity::Error, &ValidationProblem::severity) > 0) {
        if (ImGui::SmallButton("Discard")) {
            session.discardInvalidEdits();
            session.endUndoStep();
        }
        ImGui::SameLine();
        drawUiText("The last good value stays in force.", ui_colors::dim);
    }
    for (const Severity severity : {Severity::Error, Severity::Warning})
        for (const ValidationProblem& problem : session.problems())
            if (problem.severity == severity)
                drawUiTextWrapped(formatValidationProblem(problem), severityColor(severity));
    ImGui::EndChild();
}

} // namespace

void TuningPanel::draw(const Box& area, EditorSession& session, EditorSelection& selection, SaveUi* saveUi) {
    DocumentSync* const documentSync = saveUi ? saveUi->documentSync() : nullptr;
    selection.remapSelectionAfterDataChange(session.draft(), session.simulation().content().data());
    if (const auto id = saveUi ? saveUi->takeNewEnemyId() : std::nullopt; id && session.draft().findEnemy(*id).valid())
        selection.selectForTuning(TunableOwner::enemy(session.draft().findEnemy(*id)));

    beginPanel("Tuning", area, ImGuiWindowFlags_NoScrollbar);
    drawOwnerCombo(session.draft(), selection);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##search", "Search keys", &searchText_, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::Separator();

    const std::string owner = nameOf(selection.tuningTarget, session.draft());
    const FieldTable table = describe(selection.tuningTarget, session.draft());
    PropertyGrid grid{searchText_, session.problems(), documentSync, std::exchange(scrollToPath_, {})};
    const float buttons = table.lists.empty() ? 0 : ImGui::GetFrameHeightWithSpacing();
    ImGui::BeginChild("form", {0, -em(session.problems().empty() ? 1.6F : 7) - buttons});
    // Values of two owners must not share a widget, or text being typed would follow a click to another enemy.
    ImGui::PushID(owner.c_str());
    grid.drawSection(table, owner, owner);
    ImGui::PopID();
    if (grid.searchMatchCount == 0) drawUiTextWrapped(fmt::format("No key of {} matches.", owner), ui_colors::dim);
    ImGui::EndChild();

    ImGui::Separator();
    if (!table.lists.empty()) grid.drawAddMenu("Add...", table, owner);
    if (std::string added = grid.applyListEdit(); !added.empty()) {
        scrollToPath_ = std::move(added);
        searchText_.clear();
    }
    if (documentSync && selection.tuningTarget.role == TunableOwner::Role::Enemy &&
        !session.draft().enemy(selection.tuningTarget.kind).isProp()) {
        ImGui::SameLine();
        if (ImGui::Button("Save as new enemy...")) saveUi->openSaveAsDialog(owner);
    }

    hasUncommittedEdit_ |= grid.changed;
    if (grid.textEditFinished || !ImGui::IsAnyItemActive())
        endUndoStep(session);
    else if (!ImGui::GetIO().WantTextInput)
        commit(session);
    if (documentSync && grid.changeToRevert) documentSync->revert(*grid.changeToRevert);
    selection.remapSelectionAfterDataChange(session.draft(), session.simulation().content().data());

    drawValidationProblems(session);
    ImGui::End();
}

void TuningPanel::commit(EditorSession& session) {
    if (!std::exchange(hasUncommittedEdit_, false)) return;
    undoStepOpen_ = true;
    for (const CommittedValueEdit& edit : session.commit()) unloggedEdits_[edit.path] = edit.value;
}

void TuningPanel::endUndoStep(EditorSession& session) {
    commit(session);
    for (const auto& [path, value] : unloggedEdits_) logInfo(fmt::format("edit {}={}", path, value));
    unloggedEdits_.clear();
    // Do not end an undo step that another tool has started, such as a paint stroke.
    if (std::exchange(undoStepOpen_, false)) session.endUndoStep();
}

} // namespace ledgehound
