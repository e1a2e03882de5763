#pragma once

#include <ledgehound/defs/tree/tree.hpp>
#include <ledgehound/io/toml/toml_editor.hpp>

#include <span>

namespace ledgehound::editing {

/// The value of `root` for `to`, whose nodes have been added, removed or moved. `from` is the tree that the file holds,
/// with its nodes at `paths`. A node that is in both keeps its comments, and its text unless its values differ.
std::string rewriteTreeRoot(const TomlEditor& file, const TreeDef& from, std::span<const KeyPath> paths,
                            const TreeDef& to);

} // namespace ledgehound::editing
