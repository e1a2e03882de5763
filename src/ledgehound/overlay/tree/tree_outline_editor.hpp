#pragma once

#include <ledgehound/editor/tree/tree_edits.hpp>
#include <ledgehound/overlay/editor_context.hpp>

#include <set>
#include <variant>

namespace ledgehound {

/// What is dragged onto the outline: a node of the tree, or a kind from the palette.
using DraggedTreeNode = std::variant<std::size_t, TreeNodeKind>;
/// Lets the last item be dragged.
void offerTreeNodeDrag(DraggedTreeNode node, std::string_view label);

/// A tree as rows that can be folded, selected and dragged, with the running branch lit.
class TreeOutlineEditor {
public:
    struct Drop {
        DraggedTreeNode node;
        TreePlace place;
    };
    struct Requests {
        std::optional<Drop> drop;
        bool opensMenu = false;
    };

    /// Inside a window.
    Requests draw(const TreeDef& tree, const EditorContext& context);

private:
    /// True if its children are shown.
    bool drawRow(const TreeDef& tree, std::size_t node, const TreeNodeMemory& memory, const EditorContext& context,
                 Requests& requests);

    /// By the tree's id and the node's name.
    std::set<std::pair<std::string, std::string>> foldedNodes_;
    std::string scrolledToNode_;
};

} // namespace ledgehound
