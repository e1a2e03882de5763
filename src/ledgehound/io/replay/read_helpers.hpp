#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/toml/toml_document.hpp>

#include <charconv>

/// Small steps in reading a replay. Each reports what is wrong.
namespace ledgehound::replay {

/// Reads a table that `table` describes, and checks its ranges and that it has each required key.
void readAndValidateTable(const FieldTable& table, const TomlNode& node,
                          std::span<const std::string_view> keysReadByCaller, Diagnostics& diagnostics);

/// The table under `key`. Null if there is none, or if it is something else.
const TomlNode* findTable(const TomlNode& parent, std::string_view key, Diagnostics& diagnostics);
/// The [[tables]] under `key`.
std::span<const TomlNode> findTableArray(const TomlNode& parent, std::string_view key, Diagnostics& diagnostics);

void reportUnknownKeys(const TomlNode& table, std::span<const std::string_view> known, Diagnostics& diagnostics);

/// False unless all of the text is one number.
template <class Integer> bool parseInteger(std::string_view text, Integer& number, int base) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc{} && end == text.data() + text.size();
}

} // namespace ledgehound::replay
