#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/toml/toml_editor.hpp>

namespace ledgehound::editing {

/// Whether two tables of one type agree in their own fields.
bool haveSameFields(const FieldTable& one, const FieldTable& other);

/// Sets the keys of the table at `path` that make the fields of `from` into those of `to`. Both describe one type.
void editTomlFields(TomlEditor& file, const KeyPath& path, const FieldTable& from, const FieldTable& to);

} // namespace ledgehound::editing
