#pragma once

#include <ledgehound/defs/data.hpp>

/// Changes of a behaviour tree's structure.
namespace ledgehound {

/// A node with all its descendants, whose own depth is 0, and the variables that they use. It has no id.
using TreeBranch = TreeDef;

/// Where a branch goes, from a node.
struct TreePlace {
    enum class Relation : std::uint8_t { Before, After, LastChild };
    std::size_t node = 0;
    Relation relation = Relation::LastChild;
};
/// Inside a node that can have children, and after any other.
TreePlace defaultPlaceAt(const TreeDef& tree, std::size_t node);

/// It attacks when it can, chases a player that it has noticed, and else patrols.
TreeDef makeStarterTree(std::string id);
/// A node whose keys name something that exists, where that is possible. It may bring a new variable.
TreeBranch makeNewNode(TreeNodeKind kind, const TreeDef& tree, const Data& data);
TreeBranch copyBranch(const TreeDef& tree, std::size_t node);

/// Each of these leaves a tree that can be saved, and returns the node to select.
/// Beside the root there is no place, so a branch goes into it. A root that is a leaf is first put into a sequence.
std::size_t insertBranch(TreeDef& tree, TreePlace place, TreeBranch branch);
/// The root's place is taken by its only child, or else by an empty selector.
std::size_t removeBranch(TreeDef& tree, std::size_t node);
/// Nothing happens if the place is within the branch.
std::size_t moveBranch(TreeDef& tree, std::size_t node, TreePlace place);
std::size_t wrapBranch(TreeDef& tree, std::size_t node, TreeNodeKind parentKind);
/// It keeps its children, so the kind must be one that can have any.
std::size_t changeNodeKind(TreeDef& tree, std::size_t node, TreeNodeKind kind);
/// Moves a branch into a new tree, and runs that in its place.
TreeDef extractSubtree(TreeDef& tree, std::size_t node, std::string id);

/// Gives nodes the names, weights and types that follow from their places and variables.
void normalizeTree(TreeDef& tree);
/// Whether its name is only its kind, perhaps with a number.
bool hasGeneratedName(const TreeNodeDef& node);
std::optional<std::size_t> findParentNode(const TreeDef& tree, std::size_t node);
std::optional<std::size_t> findNodeByName(const TreeDef& tree, std::string_view name);

/// Why a node, or a variable, cannot be given this name.
std::optional<std::string> findNodeNameError(const TreeDef& tree, std::string_view name);
std::optional<std::string> findVariableNameError(const TreeDef& tree, std::string_view name);
void renameVariable(TreeDef& tree, std::size_t variable, const std::string& name);

} // namespace ledgehound
