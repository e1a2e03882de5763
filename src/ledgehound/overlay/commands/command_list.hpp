#pragma once

#include <ledgehound/core/box.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What the user can ask for. The menus, the shortcuts, the palette and the help are all made from one list.
namespace ledgehound {

/// The first three make up the File menu.
enum class CommandGroup : std::uint8_t {
    New,
    Open,
    File,
    Edit,
    View,
    Layout,
    Help,
    Playback,
    Tool,
    Attack,
    Tree,
    Room,
    Select,
    Tab,
    Gizmo
};

struct UiCommand {
    CommandGroup group = CommandGroup::File;
    std::string name;
    std::function<void()> run;
    /// "Ctrl+P", or empty.
    std::string_view keyChord;
    bool isEnabled = true;
    bool isChecked = false;
};

using CommandList = std::vector<UiCommand>;

std::string_view commandGroupName(CommandGroup group);

/// These return the command that was picked, or null. Run it once the frame's panels are drawn.
const UiCommand* drawCommandMenuItems(std::span<const UiCommand> commands, CommandGroup group);
/// None fires during a drag or in a menu. In a text box only those of the File menu do.
const UiCommand* findCommandByKey(std::span<const UiCommand> commands);

/// A box that finds any command by some letters of its name.
class CommandPalette {
public:
    void open() { opens_ = true; }
    /// Whether it needs commands that no menu shows.
    bool isOpen() const { return opens_ || isOpen_; }
    const UiCommand* draw(std::span<const UiCommand> commands, const Box& viewport);

private:
    bool opens_ = false;
    bool isOpen_ = false;
    std::string query_;
    std::size_t highlighted_ = 0;
};

} // namespace ledgehound
