#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/toml/toml_editor.hpp>

namespace ledgehound::editing {

/// Edits the last file of a definition that loads as `from`, to bring it nearer to `to`. Its lists merge.
/// An item's values are known only after it is added or removed, so reload and repeat until nothing changes.
void editDefinitionToml(TomlEditor& file, const FieldTable& from, const FieldTable& to, const KeyPath& path = {});

} // namespace ledgehound::editing
