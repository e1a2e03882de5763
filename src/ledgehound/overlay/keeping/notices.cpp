#include <ledgehound/overlay/keeping/keeping.hpp>
#include <ledgehound/overlay/keeping/wording.hpp>
#include <ledgehound/overlay/shortcuts.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr std::size_t mostLines = 5;

/// A window as tall as what is in it, with its `pivot` at `at`. It is as wide too if `width` is 0.
void beginCard(const char* name, Vec2 at, Vec2 pivot, float width, Color edge, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(toImGui(at), ImGuiCond_Always, toImGui(pivot));
    ImGui::SetNextWindowSize({width, 0});
    ImGui::PushStyleColor(ImGuiCol_Border, packed(edge));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.3F));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                     ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void writeSome(std::span<const std::string> lines, Color color = ink::text) {
    for (const std::string& line : lines.first(std::min(lines.size(), mostLines))) writeWrapped(line, color);
    if (lines.size() > mostLines) write(fmt::format("and {} more", lines.size() - mostLines), ink::dim);
}

void beginSection(std::string_view title, Color color) {
    if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y) ImGui::Separator();
    writeWrapped(title, color);
}

enum class Side : std::uint8_t { Neither, Mine, Theirs };

Side drawChoice(const std::string& what) {
    ImGui::PushID(what.c_str());
    writeWrapped(what);
    Side side = ImGui::Button("Keep mine") ? Side::Mine : Side::Neither;
    explain("The next save overwrites the file's version.");
    ImGui::SameLine();
    if (ImGui::Button("Take theirs")) side = Side::Theirs;
    explain("Drops the edit that was made here. Undo brings it back.");
    ImGui::PopID();
    return side;
}

std::string sidesOf(const DataChange& conflict, const Data& mine, const Data& theirs) {
    const auto sideOf = [&](const Data& other, const Data& side) -> std::string {
        const std::vector<DataChange> changes = changesBetween(other, side);
        const auto found = std::ranges::find(changes, conflict.path, &DataChange::path);
        if (found != changes.end() && found->kind == DataChange::Kind::Value) return found->value;
        return found != changes.end() && found->kind == DataChange::Kind::Removed ? "removed" : "changed";
    };
    return fmt::format("{}: {} here, {} in the file", conflict.path, sideOf(theirs, mine), sideOf(mine, theirs));
}

bool hasConflicts(const Keeper& keeper) {
    return !keeper.data().conflicts().empty() || std::ranges::any_of(keeper.rooms(), &KeptRoom::inConflict);
}

} // namespace

bool Keeping::hasNotices() const {
    return keeper_ && (dialog_ != Dialog::None || now_ < newsUntil_ || offer_ || !refusal_.empty() ||
                       hasConflicts(*keeper_) || !keeper_->errors().empty());
}

void Keeping::drawNotices(const Box& stage) {
    if (!keeper_) return;
    const float width = std::min(em(32), static_cast<float>(stage.size().x) - em(1));
    const bool broken = !keeper_->errors().empty() || (!refusal_.empty() && dialog_ == Dialog::None);
    if (broken || offer_ || hasConflicts(*keeper_)) {
        beginCard("Notices", {stage.centre().x, stage.min.y + em(0.5F)}, {0.5, 0}, width,
                  broken ? ink::error : ink::warning, ImGuiWindowFlags_NoFocusOnAppearing);
        drawErrors();
        drawConflicts();
        drawOffer();
        ImGui::End();
    }
    if (now_ < newsUntil_) {
        beginCard("News", {stage.centre().x, stage.max.y - em(3.5F)}, {0.5, 1}, 0, ink::good,
                  ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoInputs);
        write(news_);
        ImGui::End();
    }
    if (dialog_ == Dialog::None) return;
    beginCard("Dialog", stage.centre(), {0.5, 0.5}, std::min(width, em(26)), ink::accent, 0);
    drawDialog();
    ImGui::End();
}

void Keeping::drawErrors() {
    std::vector<std::string> lines;
    for (const Diagnostic& error : keeper_->errors()) lines.push_back(briefly(error));
    if (!lines.empty()) {
        beginSection("Not reloaded: the last good version keeps running", ink::error);
        writeSome(lines);
    }
    if (refusal_.empty() || dialog_ != Dialog::None) return;
    beginSection("Not saved: the edits are still here", ink::error);
    writeSome(refusal_);
    if (ImGui::Button("OK")) refusal_.clear();
}

void Keeping::drawConflicts() {
    if (!hasConflicts(*keeper_)) return;
    beginSection("Changed both here and in another editor", ink::warning);
    // Settling one changes the list.
    const std::vector<DataChange> conflicts{keeper_->data().conflicts().begin(), keeper_->data().conflicts().end()};
    for (const DataChange& conflict : std::span{conflicts}.first(std::min(conflicts.size(), mostLines))) {
        const Side side = drawChoice(sidesOf(conflict, bench_.latest().data(), keeper_->data().files()));
        if (side == Side::Mine) keeper_->keepMine(conflict);
        if (side == Side::Theirs) keeper_->revert(conflict);
        if (side != Side::Neither) refusal_.clear();
    }
    if (conflicts.size() > mostLines) write(fmt::format("and {} more", conflicts.size() - mostLines), ink::dim);
    for (std::size_t index = 0; index < keeper_->rooms().size(); ++index) {
        const KeptRoom& room = keeper_->rooms()[index];
        const Side side = room.inConflict() ? drawChoice(roomCalled(room.place().roomFile)) : Side::Neither;
        if (side == Side::Mine) keeper_->keepMyRoom(index);
        if (side == Side::Theirs) keeper_->revertRoom(index);
        if (side != Side::Neither) refusal_.clear();
    }
}

void Keeping::drawOffer() {
    if (!offer_) return;
    beginSection("An earlier run ended with unsaved edits", ink::warning);
    writeSome(summaryOf(*offer_));
    if (ImGui::Button("Restore")) answerOffer(true);
    ImGui::SameLine();
    if (ImGui::Button("Discard")) answerOffer(false);
    ImGui::SameLine();
    if (ImGui::Button("Ask next time")) offer_.reset();
}

void Keeping::drawDialog() {
    bool entered = false;
    const auto input = [&](const char* label, std::string& text) {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::InputText(label, &text, ImGuiInputTextFlags_AutoSelectAll);
        entered = ImGui::IsItemDeactivated() && (keyPressed(SDL_SCANCODE_RETURN) || keyPressed(SDL_SCANCODE_KP_ENTER));
    };
    switch (dialog_) {
    case Dialog::Quit:
        write("Save before quitting?", ink::accent);
        writeSome(summaryOf(keeper_->unsavedEdits()));
        break;
    case Dialog::SaveAs:
        writeWrapped(fmt::format("Save {} as a new enemy called", original_), ink::accent);
        input("##id", newId_);
        if (const auto fault = keeper_->faultOfId(newId_)) writeWrapped(*fault, ink::error);
        if (std::ranges::count(keeper_->changes(), original_, &DataChange::owner) > 0)
            ImGui::Checkbox("Put the original back as it was saved", &revertsOriginal_);
        break;
    case Dialog::Folder:
        write("Save in a folder of your own", ink::accent);
        writeWrapped("The installed data is never overwritten. Edits go to this folder:");
        input("##folder", folder_);
        writeWrapped("From then on, start the game with --data and this folder to play with them.", ink::dim);
        break;
    case Dialog::None: return;
    }
    writeSome(refusal_, ink::error);
    ImGui::Spacing();
    if (ImGui::Button("Save (Enter)") || entered) confirm();
    ImGui::SameLine();
    if (dialog_ == Dialog::Quit) {
        if (ImGui::Button("Discard")) discardAndQuit();
        ImGui::SameLine();
    }
    if (ImGui::Button("Cancel (Esc)")) close();
}

} // namespace ledgehound
