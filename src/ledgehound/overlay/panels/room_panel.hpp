#pragma once

#include <ledgehound/overlay/commands/command_list.hpp>
#include <ledgehound/overlay/editor_context.hpp>
#include <ledgehound/overlay/tools/tool_choice.hpp>

namespace ledgehound {

/// The room's size, what can be painted and placed, and a list of what is in it.
class RoomPanel {
public:
    /// Inside a window.
    void draw(const EditorContext& context, ToolChoice& choice);
    static void addCommands(CommandList& commands, const EditorContext& context);

private:
    struct ListedItem {
        std::string path;
        std::string label;
    };

    void drawSize(const EditorContext& context);
    void drawContents(const EditorContext& context);

    /// These follow the room when it changes.
    std::optional<int> revision_;
    std::array<int, 2> size_{};
    std::optional<std::string> sizeError_;
    std::vector<ListedItem> items_;
};

} // namespace ledgehound
