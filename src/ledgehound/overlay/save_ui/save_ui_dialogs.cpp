#include <ledgehound/editor/documents/change_text.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr std::size_t maxNoticeLines = 5;

/// A window as tall as what is in it, with its `pivot` at `at`. It is as wide too if `width` is 0.
void beginNoticeWindow(const char* name, Vec2 at, Vec2 pivot, float width, Color edge, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(toImGui(at), ImGuiCond_Always, toImGui(pivot));
    ImGui::SetNextWindowSize({width, 0});
    ImGui::PushStyleColor(ImGuiCol_Border, toImColor(edge));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.3F));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                     ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void drawTruncatedLines(std::span<const std::string> lines, Color color = ui_colors::text) {
    for (const std::string& line : lines.first(std::min(lines.size(), maxNoticeLines))) drawUiTextWrapped(line, color);
    if (lines.size() > maxNoticeLines)
        drawUiText(fmt::format("and {} more", lines.size() - maxNoticeLines), ui_colors::dim);
}

void beginNoticeSection(std::string_view title, Color color) {
    if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y) ImGui::Separator();
    drawUiTextWrapped(title, color);
}

enum class ConflictChoice : std::uint8_t { Neither, Mine, Theirs };

ConflictChoice drawConflictChoice(const std::string& what) {
    ImGui::PushID(what.c_str());
    drawUiTextWrapped(what);
    ConflictChoice side = ImGui::Button("Keep mine") ? ConflictChoice::Mine : ConflictChoice::Neither;
    drawLastWidgetTooltip("The next save overwrites the file's version.");
    ImGui::SameLine();
    if (ImGui::Button("Take theirs")) side = ConflictChoice::Theirs;
    drawLastWidgetTooltip("Drops the edit that was made here. Undo brings it back.");
    ImGui::PopID();
    return side;
}

std::string formatConflict(const DataChange& conflict, const Data& mine, const Data& theirs) {
    const auto sideOf = [&](const Data& other, const Data& side) -> std::string {
        const std::vector<DataChange> changes = diffData(other, side);
        const auto found = std::ranges::find(changes, conflict.path, &DataChange::path);
        if (found != changes.end() && found->kind == DataChange::Kind::Value) return found->value;
        return found != changes.end() && found->kind == DataChange::Kind::Removed ? "removed" : "changed";
    };
    return fmt::format("{}: {} here, {} in the file", conflict.path, sideOf(theirs, mine), sideOf(mine, theirs));
}

bool hasConflicts(const DocumentSync& documentSync) {
    return !documentSync.data().conflicts().empty() ||
           std::ranges::any_of(documentSync.rooms(), &RoomDocument::inConflict);
}

} // namespace

bool SaveUi::hasNotices() const {
    return documentSync_ && (dialogIsOpen() || toast_.visible() || hasRecoveryOffer() || !saveFlow_.errors().empty() ||
                             hasConflicts(*documentSync_) || !documentSync_->errors().empty());
}

void SaveUi::drawNotices(const Box& viewport) {
    if (!documentSync_) return;
    const float width = std::min(em(32), static_cast<float>(viewport.size().x) - em(1));
    const bool broken = !documentSync_->errors().empty() || (!saveFlow_.errors().empty() && !dialogIsOpen());
    if (broken || hasRecoveryOffer() || hasConflicts(*documentSync_)) {
        beginNoticeWindow("Notices", {viewport.centre().x, viewport.min.y + em(0.5F)}, {0.5, 0}, width,
                          broken ? ui_colors::error : ui_colors::warning, ImGuiWindowFlags_NoFocusOnAppearing);
        drawErrors();
        drawConflicts();
        drawRecoveryOffer();
        ImGui::End();
    }
    if (toast_.visible()) {
        beginNoticeWindow("News", {viewport.centre().x, viewport.max.y - em(0.2F)}, {0.5, 1}, 0, ui_colors::good,
                          ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoInputs);
        drawUiText(toast_.text());
        ImGui::End();
    }
    if (!dialogIsOpen()) return;
    beginNoticeWindow("Dialog", viewport.centre(), {0.5, 0.5}, std::min(width, em(26)), ui_colors::accent, 0);
    drawDialog();
    ImGui::End();
}

void SaveUi::drawErrors() {
    std::vector<std::string> lines;
    for (const Diagnostic& error : documentSync_->errors()) lines.push_back(formatShortDiagnostic(error));
    if (!lines.empty()) {
        beginNoticeSection("Not reloaded: the last good version keeps running", ui_colors::error);
        drawTruncatedLines(lines);
    }
    if (saveFlow_.errors().empty() || dialogIsOpen()) return;
    beginNoticeSection("Not saved: the edits are still here", ui_colors::error);
    drawTruncatedLines(saveFlow_.errors());
    if (ImGui::Button("OK")) saveFlow_.clearErrors();
}

void SaveUi::drawConflicts() {
    if (!hasConflicts(*documentSync_)) return;
    beginNoticeSection("Changed both here and in another editor", ui_colors::warning);
    // A copy, because resolving a conflict changes the list.
    const std::vector<DataChange> conflicts{documentSync_->data().conflicts().begin(),
                                            documentSync_->data().conflicts().end()};
    for (const DataChange& conflict : std::span{conflicts}.first(std::min(conflicts.size(), maxNoticeLines))) {
        const ConflictChoice side = drawConflictChoice(
            formatConflict(conflict, session_.committedContent().data(), documentSync_->data().onDiskData()));
        if (side == ConflictChoice::Mine) documentSync_->resolveKeepingMine(conflict);
        if (side == ConflictChoice::Theirs) documentSync_->revert(conflict);
        if (side != ConflictChoice::Neither) saveFlow_.clearErrors();
    }
    if (conflicts.size() > maxNoticeLines)
        drawUiText(fmt::format("and {} more", conflicts.size() - maxNoticeLines), ui_colors::dim);
    for (std::size_t index = 0; index < documentSync_->rooms().size(); ++index) {
        const RoomDocument& room = documentSync_->rooms()[index];
        const ConflictChoice side =
            room.inConflict() ? drawConflictChoice(formatRoomLabel(room.paths().roomFile)) : ConflictChoice::Neither;
        if (side == ConflictChoice::Mine) documentSync_->resolveRoomKeepingMine(index);
        if (side == ConflictChoice::Theirs) documentSync_->revertRoom(index);
        if (side != ConflictChoice::Neither) saveFlow_.clearErrors();
    }
}

void SaveUi::drawRecoveryOffer() {
    if (!hasRecoveryOffer()) return;
    beginNoticeSection("An earlier run ended with unsaved edits", ui_colors::warning);
    drawTruncatedLines(formatChangeSummary(*autosave_.recoverableEdits()));
    if (ImGui::Button("Restore")) answerRecoveryOffer(true);
    ImGui::SameLine();
    if (ImGui::Button("Discard")) answerRecoveryOffer(false);
    ImGui::SameLine();
    if (ImGui::Button("Ask next time")) autosave_.postponeRecoveryOffer();
}

void SaveUi::drawDialog() {
    using Dialog = SaveFlow::Dialog;
    SaveFlow::DialogFields& dialogFields = saveFlow_.dialogFields();
    bool entered = false;
    const auto input = [&](const char* label, std::string& text) {
        // It keeps the focus after an answer is refused.
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() && !ImGui::IsAnyItemHovered())
            ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::InputText(label, &text, ImGuiInputTextFlags_AutoSelectAll);
        entered = ImGui::IsItemDeactivated() && wasEnterPressed();
    };
    switch (saveFlow_.dialog()) {
    case Dialog::Quit:
        drawUiText("Save before quitting?", ui_colors::accent);
        drawTruncatedLines(formatChangeSummary(documentSync_->unsavedEdits()));
        break;
    case Dialog::SaveAs:
        drawUiTextWrapped(fmt::format("Save {} as a new enemy called", dialogFields.originalEnemyId),
                          ui_colors::accent);
        input("##id", dialogFields.newEnemyId);
        if (const auto idError = documentSync_->validateEnemyId(dialogFields.newEnemyId))
            drawUiTextWrapped(*idError, ui_colors::error);
        if (std::ranges::count(documentSync_->changes(), dialogFields.originalEnemyId, &DataChange::owner) > 0)
            ImGui::Checkbox("Put the original back as it was saved", &dialogFields.revertOriginalEnemy);
        break;
    case Dialog::ChooseFolder:
        drawUiText("Save in a folder of your own", ui_colors::accent);
        drawUiTextWrapped("The installed data is never overwritten. Edits go to this folder:");
        input("##folder", dialogFields.folder);
        drawUiTextWrapped("From then on, start the game with --data and this folder to play with them.",
                          ui_colors::dim);
        break;
    case Dialog::None: return;
    }
    drawTruncatedLines(saveFlow_.errors(), ui_colors::error);
    ImGui::Spacing();
    if (ImGui::Button("Save (Enter)") || entered) saveFlow_.confirmDialog();
    ImGui::SameLine();
    if (saveFlow_.dialog() == Dialog::Quit) {
        if (ImGui::Button("Discard")) discardAndQuit();
        ImGui::SameLine();
    }
    if (ImGui::Button("Cancel (Esc)")) saveFlow_.closeDialog();
}

} // namespace ledgehound
