#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/defs/tree.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/origins.hpp>

namespace ledgehound {

/// What `TreeDef::owner` puts before a tree's id.
inline constexpr std::string_view treePrefix = "tree.";

/// Whether a node's main value is its children, as in `{ sequence = [...] }`.
constexpr bool holdsChildren(Task task) { return task <= Task::Invert; }
/// Whether it gives its children under `do`, as in `{ repeat = 3, do = [...] }`.
constexpr bool takesDo(Task task) { return !isLeaf(task) && !holdsChildren(task) && task != Task::Subtree; }
/// The field of `table`, which describes such a node, that its own word sets: `seconds` in `{ wait = 2 }`. Null if
/// none.
const Field* mainFieldOf(Task task, const Table& table);
/// What a node that is given no name is called: "wait", or else "wait_2", "wait_3".
std::string defaultNameOf(Task task, std::span<const TaskDef> earlier);

/// Lays a file over a tree: variables merge by name, and a `root` replaces all the nodes.
/// Ranges, and the names that nodes refer to, are `validate`'s business.
void readTree(TreeDef& tree, const Node& document, Origins& origins, Diagnostics& diagnostics);

} // namespace ledgehound
