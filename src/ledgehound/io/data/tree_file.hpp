#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/defs/tree/tree.hpp>
#include <ledgehound/io/toml/source_map.hpp>
#include <ledgehound/io/toml/toml_document.hpp>

namespace ledgehound {

/// What `TreeDef::owner` puts before a tree's id.
inline constexpr std::string_view treePathPrefix = "tree.";

/// Whether a node's main value is its children, as in `{ sequence = [...] }`.
constexpr bool mainValueIsChildren(TreeNodeKind nodeKind) { return nodeKind <= TreeNodeKind::Invert; }
/// Whether it gives its children under `do`, as in `{ repeat = 3, do = [...] }`.
constexpr bool hasChildrenUnderDoKey(TreeNodeKind nodeKind) {
    return canHaveChildren(nodeKind) && !mainValueIsChildren(nodeKind);
}
/// The field of `table`, which describes such a node, that its own word sets: `seconds` in `{ wait = 2 }`. Null if
/// none.
const Field* findTreeNodeMainField(TreeNodeKind nodeKind, const FieldTable& table);
/// What a node that is given no name is called: "wait", or else "wait_2", "wait_3".
std::string defaultTreeNodeName(TreeNodeKind nodeKind, std::span<const TreeNodeDef> earlier);
inline bool hasDefaultNodeName(const TreeDef& tree, std::size_t node) {
    return tree.nodes[node].name == defaultTreeNodeName(tree.nodes[node].nodeKind, std::span{tree.nodes}.first(node));
}

enum class TreeValues : std::uint8_t { NonDefault, All };
/// One node in TOML's syntax. `children` is the array of its children, if it can have any.
std::string formatTreeNode(const TreeDef& tree, std::size_t node, const std::string& children, TreeValues values);

/// Applies a file over a tree: variables merge by name, and a `root` replaces all the nodes.
/// `validate` checks the ranges, and the names that nodes refer to.
void readTree(TreeDef& tree, const TomlNode& document, SourceMap& origins, Diagnostics& diagnostics);

} // namespace ledgehound
