#pragma once

#include <ledgehound/defs/tree.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/origins.hpp>

namespace ledgehound {

/// Lays a file over a tree: variables merge by name, and a `root` replaces all the nodes.
/// Ranges, and the names that nodes refer to, are `validate`'s business.
void readTree(TreeDef& tree, const Node& document, Origins& origins, Diagnostics& diagnostics);

} // namespace ledgehound
