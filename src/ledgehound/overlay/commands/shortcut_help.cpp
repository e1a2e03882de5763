#include <ledgehound/overlay/commands/shortcut_help.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void drawShortcutRow(std::string_view keys, std::string_view action) {
    ImGui::TableNextColumn();
    drawUiText(keys, ui_colors::accent);
    ImGui::TableNextColumn();
    drawUiText(action);
}

void drawOtherShortcuts() {
    drawShortcutRow("F1", "Show or hide the overlay");
    drawShortcutRow("F5", "Start the room again");
    drawShortcutRow("Esc", "Close a menu, a replay or the overlay");
    drawShortcutRow("P", "Pause or resume");
    drawShortcutRow(",  .", "One tick back or on");
    drawShortcutRow("[  ]", "To the last or the next hit on the player");
    drawShortcutRow("R", "Rerun with the recorded input");

    drawShortcutRow("Wheel", "Zoom the stage or the timeline");
    drawShortcutRow("Right drag", "Pan the stage");
    drawShortcutRow("Right click", "The menu of an enemy, a track or a node");
    drawShortcutRow("Delete", "Remove what is selected, under the pointer");
    drawShortcutRow("Alt + drag", "Finer steps");
    drawShortcutRow("Shift + paint", "Erase");
}

} // namespace

void drawShortcutHelp(std::span<const UiCommand> commands, const Box& viewport, bool opens) {
    if (opens) ImGui::OpenPopup("Shortcuts");
    ImGui::SetNextWindowPos(toImGui({viewport.centre().x, viewport.min.y + em(1)}), ImGuiCond_Always, {0.5F, 0});
    if (!ImGui::BeginPopup("Shortcuts")) return;
    drawUiText("Shortcuts", ui_colors::dim);
    if (ImGui::BeginTable("others", 2, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_NoHostExtendX)) {
        drawOtherShortcuts();
        ImGui::EndTable();
    }
    ImGui::SameLine(0, em(2));
    if (ImGui::BeginTable("commands", 2, ImGuiTableFlags_SizingFixedFit)) {
        for (const UiCommand& command : commands)
            if (!command.keyChord.empty())
                drawShortcutRow(command.keyChord, fmt::format("{}: {}", commandGroupName(command.group), command.name));
        ImGui::EndTable();
    }
    ImGui::EndPopup();
}

} // namespace ledgehound
