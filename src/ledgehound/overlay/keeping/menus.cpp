#include <ledgehound/overlay/keeping/keeping.hpp>
#include <ledgehound/overlay/keeping/wording.hpp>
#include <ledgehound/overlay/panels/widgets.hpp>
#include <ledgehound/overlay/shortcuts.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <SDL_keyboard.h>
#include <fmt/format.h>

namespace ledgehound {
namespace {

/// True if its button was clicked.
bool drawChange(const std::string& summary) {
    ImGui::PushID(summary.c_str());
    const bool clicked = drawRevertButton();
    explain("Revert this");
    ImGui::SameLine();
    write(summary);
    ImGui::PopID();
    return clicked;
}

} // namespace

void Keeping::drawMenus() {
    // Only a key that was pressed in a text box or during a drag comes this way.
    if (dialog_ == Dialog::None && ImGui::GetIO().KeyCtrl && keyPressed(SDL_GetScancodeFromKey(SDLK_s))) save();
    if (keeper_ && ImGui::BeginMenu("File")) {
        const bool unsaved = keeper_->unsavedCount() > 0;
        if (ImGui::MenuItem("Save", "Ctrl+S", false, unsaved)) save();
        if (ImGui::MenuItem("Revert all", nullptr, false, unsaved)) keeper_->revertAll();
        ImGui::Separator();
        drawChanges();
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Edit")) {
        if (ImGui::MenuItem("Undo", "Ctrl+Z", false, bench_.canUndo())) bench_.undo();
        if (ImGui::MenuItem("Redo", "Ctrl+Y", false, bench_.canRedo())) bench_.redo();
        ImGui::EndMenu();
    }
}

void Keeping::drawChanges() {
    if (keeper_->unsavedCount() == 0) write("Everything is saved.", ink::dim);
    std::optional<DataChange> reverted;
    for (const DataChange& change : keeper_->changes())
        if (drawChange(summaryOf(change, keeper_->savedValue(change.path)))) reverted = change;
    if (reverted) keeper_->revert(*reverted);
    for (std::size_t index = 0; index < keeper_->rooms().size(); ++index)
        if (const KeptRoom& room = keeper_->rooms()[index];
            room.unsaved() && drawChange(roomCalled(room.place().roomFile)))
            keeper_->revertRoom(index);
}

void Keeping::drawStatus() const {
    if (!keeper_) return;
    const std::size_t count = keeper_->unsavedCount();
    const std::string status = count == 0 ? "All saved" : fmt::format("• {} unsaved", count);
    const float start = ImGui::GetWindowWidth() - ImGui::CalcTextSize(status.c_str()).x - em(1);
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start));
    write(status, count == 0 ? ink::dim : ink::warning);
    if (count > 0) explain("Ctrl+S saves. The File menu lists the changes.");
}

} // namespace ledgehound
