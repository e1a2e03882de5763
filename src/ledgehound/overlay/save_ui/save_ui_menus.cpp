#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/documents/change_text.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/properties/widgets.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// True if its button was clicked.
bool drawRevertableChange(const std::string& summary) {
    ImGui::PushID(summary.c_str());
    const bool clicked = drawRevertButton();
    drawLastWidgetTooltip("Revert this");
    ImGui::SameLine();
    drawUiText(summary);
    ImGui::PopID();
    return clicked;
}

void drawHeroChoices(DocumentSync& documentSync) {
    const bool isEdited = documentSync.hasUnsavedPlayerEdits();
    std::vector<std::string> heroes = listHeroes(documentSync.data().options());
    heroes.emplace(heroes.begin());
    for (const std::string& hero : heroes) {
        requestGlyphs(hero);
        Diagnostics diagnostics;
        if (ImGui::MenuItem(hero.empty() ? "None (player.toml)" : hero.c_str(), nullptr,
                            hero == documentSync.data().options().hero, !isEdited) &&
            !documentSync.switchHero(hero, diagnostics))
            logDiagnosticsAsWarnings(diagnostics);
    }
    if (isEdited) drawUiText("First save or revert the player's edits.", ui_colors::dim);
}

} // namespace

void SaveUi::drawHeroMenu() {
    if (documentSync_ && ImGui::BeginMenu("Hero")) {
        drawHeroChoices(*documentSync_);
        ImGui::EndMenu();
    }
}

void SaveUi::drawUnsavedChanges() {
    if (documentSync_->unsavedCount() == 0) drawUiText("Everything is saved.", ui_colors::dim);
    std::optional<DataChange> reverted;
    for (const DataChange& change : documentSync_->changes())
        if (drawRevertableChange(formatChangeSummary(change, documentSync_->savedValue(change.path))))
            reverted = change;
    if (reverted) documentSync_->revert(*reverted);
    for (std::size_t index = 0; index < documentSync_->rooms().size(); ++index)
        if (const RoomDocument& room = documentSync_->rooms()[index];
            room.hasUnsavedEdits() && drawRevertableChange(formatRoomLabel(room.paths().roomFile)))
            documentSync_->revertRoom(index);
}

void SaveUi::drawStatus() const {
    if (!documentSync_) return;
    const std::size_t count = documentSync_->unsavedCount();
    const bool hasRefused = session_.hasInvalidEdits();
    const std::vector<std::filesystem::path>& folders = documentSync_->data().options().folders;
    const std::string status = (count > 0    ? fmt::format("• {} unsaved", count)
                                : hasRefused ? "An invalid edit is not saved"
                                             : "All saved") +
                               (folders.empty() ? "" : " in " + canonicalPath(folders.back()).filename().string());
    const float start = ImGui::GetWindowWidth() - ImGui::CalcTextSize(status.c_str()).x - em(1);
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start));
    drawUiText(status, hasRefused ? ui_colors::error : count == 0 ? ui_colors::dim : ui_colors::warning);
    if (count > 0) drawLastWidgetTooltip("Ctrl+S saves. The File menu lists the changes.");
}

} // namespace ledgehound
