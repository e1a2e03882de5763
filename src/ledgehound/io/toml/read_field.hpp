#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/toml/toml_document.hpp>

namespace ledgehound {

/// Gives a field the node's value. One of the wrong type is reported under `name`, and leaves the field as it was.
/// `validate` checks the ranges.
bool readField(const Field& field, const TomlNode& node, std::string_view name, Diagnostics& diagnostics);

} // namespace ledgehound
