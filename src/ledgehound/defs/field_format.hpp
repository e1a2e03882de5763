#pragma once

#include <ledgehound/defs/field.hpp>

namespace ledgehound {

/// Its value in TOML's syntax.
std::string formatFieldValue(const Field& field);
/// The same as a file has it, with a space after each comma.
std::string formatFieldValueSpaced(const Field& field);

/// Any text, in quotes and with TOML's escapes.
std::string quoteTomlString(std::string_view text);

} // namespace ledgehound
