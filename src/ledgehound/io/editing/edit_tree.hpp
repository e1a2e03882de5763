#pragma once

#include <ledgehound/defs/tree/tree.hpp>
#include <ledgehound/io/toml/toml_editor.hpp>

namespace ledgehound::editing {

/// Edits the last file of a tree that loads as `from`, so that it loads as `to`. Values change where they stand. The
/// root is written afresh only if its nodes differ, or are in an earlier file.
void editTreeToml(TomlEditor& file, TreeDef from, TreeDef to);

} // namespace ledgehound::editing
