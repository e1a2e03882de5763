#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/toml/source_map.hpp>
#include <ledgehound/io/toml/toml_document.hpp>

namespace ledgehound {

/// `remove = true` in a named item takes away the item that an earlier layer gave.
inline constexpr std::string_view removeKey = "remove";

/// Applies documents over a definition, by its `describe` table: tables merge by key, named lists by name, and other
/// lists grow. It knows no key itself.
struct TomlTableReader {
    /// The first part of each path in `origins`: "game", "hunter".
    std::string_view owner;
    /// Top-level keys that the caller reads, such as `format`.
    std::span<const std::string_view> keysReadByCaller;
    SourceMap& origins;
    Diagnostics& diagnostics;

    void read(const FieldTable& table, const TomlNode& document) const;
};

/// Reports each value that is out of its range, where `origins` has it under `owner`.
void checkRanges(const FieldTable& table, std::string_view owner, const SourceMap& origins, Diagnostics& diagnostics);

} // namespace ledgehound
