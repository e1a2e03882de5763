#pragma once

#include <ledgehound/overlay/commands/command_list.hpp>
#include <ledgehound/overlay/tree/blackboard_editor.hpp>
#include <ledgehound/overlay/tree/tree_outline_editor.hpp>

namespace ledgehound {

/// The tree editor: a palette of nodes, the tree's outline and its blackboard. The Tune panel shows a node's keys.
class TreePanel {
public:
    /// Inside a window.
    void draw(const EditorContext& context);
    void addCommands(CommandList& commands, const EditorContext& context);

private:
    void drawPalette(const EditorContext& context);
    void drawToolbar(const EditorContext& context, const TreeDef* tree);
    void drawNodeMenu(const EditorContext& context);

    TreeOutlineEditor outline_;
    BlackboardEditor blackboard_;
    std::string paletteQuery_;
    std::optional<TreeBranch> clipboard_;
};

} // namespace ledgehound
