#include <ledgehound/editor/text_search.hpp>
#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/commands/command_list.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <utility>

namespace ledgehound {
namespace {

std::string paletteLabel(const UiCommand& command) {
    return fmt::format("{}: {}", commandGroupName(command.group), command.name);
}

bool worksWhileBusy(CommandGroup group) {
    return group == CommandGroup::New || group == CommandGroup::Open || group == CommandGroup::File;
}

} // namespace

std::string_view commandGroupName(CommandGroup group) {
    constexpr auto groups = names("File", "File", "File", "Edit", "View", "Layout", "Help", "Playback", "Tool",
                                  "Attack", "Tree", "Room", "Select", "Tab", "Gizmo");
    return groups[static_cast<std::size_t>(group)];
}

const UiCommand* drawCommandMenuItems(std::span<const UiCommand> commands, CommandGroup group) {
    const UiCommand* picked = nullptr;
    for (const UiCommand& command : commands) {
        if (command.group != group) continue;
        requestGlyphs(command.name);
        if (ImGui::MenuItem(command.name.c_str(), std::string{command.keyChord}.c_str(), command.isChecked,
                            command.isEnabled))
            picked = &command;
    }
    return picked;
}

const UiCommand* findCommandByKey(std::span<const UiCommand> commands) {
    const bool isBusy = ImGui::GetIO().WantTextInput || ImGui::IsMouseDown(ImGuiMouseButton_Left) || isAnyPopupOpen();
    for (const UiCommand& command : commands)
        if (command.isEnabled && wasKeyChordPressed(command.keyChord) && (!isBusy || worksWhileBusy(command.group)))
            return &command;
    return nullptr;
}

const UiCommand* CommandPalette::draw(std::span<const UiCommand> commands, const Box& viewport) {
    if (std::exchange(opens_, false)) {
        query_.clear();
        highlighted_ = 0;
        ImGui::OpenPopup("Commands");
    }
    ImGui::SetNextWindowPos(toImGui({viewport.centre().x, viewport.min.y + em(1)}), ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({em(28), em(16)});
    isOpen_ = ImGui::BeginPopup("Commands");
    if (!isOpen_) return nullptr;

    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::InputTextWithHint("##query", "Type a command, an enemy, an attack or a room", &query_)) highlighted_ = 0;
    std::vector<const UiCommand*> matches;
    for (const UiCommand& command : commands)
        if (command.isEnabled && matchesSearch(paletteLabel(command), query_)) matches.push_back(&command);
    const std::size_t before = highlighted_;
    if (wasKeyPressedThisFrame(SDL_SCANCODE_DOWN, KeyRepeat::Allowed) && highlighted_ + 1 < matches.size())
        ++highlighted_;
    if (wasKeyPressedThisFrame(SDL_SCANCODE_UP, KeyRepeat::Allowed) && highlighted_ > 0) --highlighted_;

    const UiCommand* picked = wasEnterPressed() && highlighted_ < matches.size() ? matches[highlighted_] : nullptr;
    ImGui::BeginChild("matches");
    for (std::size_t index = 0; index < matches.size(); ++index) {
        if (drawListRow(paletteLabel(*matches[index]), index == highlighted_)) picked = matches[index];
        if (index == highlighted_ && index != before) ImGui::SetScrollHereY();
        ImGui::SameLine(em(21));
        drawUiText(matches[index]->keyChord, ui_colors::dim);
    }
    if (matches.empty()) drawUiText("Nothing matches.", ui_colors::dim);
    ImGui::EndChild();
    if (picked) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return picked;
}

} // namespace ledgehound
