#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/toml/source_map.hpp>
#include <ledgehound/io/toml/toml_document.hpp>

namespace ledgehound {

/// `remove = true` in an item that merges takes away the item that an earlier layer gave.
inline constexpr std::string_view removeKey = "remove";

/// Applies documents over a definition, by its `describe` table: tables merge by key, named lists by name, tracks
/// and reactions by position, and other lists grow. It knows no key itself.
struct TomlTableReader {
    /// The first part of each path in `origins`: "game", "hunter".
    std::string_view owner;
    /// Top-level keys that the caller reads, such as `format`.
    std::span<const std::string_view> keysReadByCaller;
    SourceMap& origins;
    Diagnostics& diagnostics;
    /// For a file that a person wrote: warns of each key that the other keys of its table make useless.
    bool warnsOfUselessKeys = false;

    void read(const FieldTable& table, const TomlNode& document) const;
};

/// The warning for a key that does not apply.
std::string describeUselessKey(std::string_view path);

/// Reports each value that is out of its range, where `origins` has it under `owner`.
void checkRanges(const FieldTable& table, std::string_view owner, const SourceMap& origins, Diagnostics& diagnostics);

} // namespace ledgehound
