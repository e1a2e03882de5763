#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/origins.hpp>

namespace ledgehound {

/// `remove = true` in a named item takes away the item that an earlier layer gave.
inline constexpr std::string_view removeKey = "remove";

/// Lays documents over a definition, by its `describe` table: tables merge by key, named lists by name, and other
/// lists grow. It knows no key itself.
struct TableReader {
    /// The first part of each path in `origins`: "game", "hunter".
    std::string_view owner;
    /// Top-level keys that the caller reads, such as `format`.
    std::span<const std::string_view> ownKeys;
    Origins& origins;
    Diagnostics& diagnostics;

    void read(const Table& table, const Node& document) const;
};

/// Reports each value that is out of its range, where `origins` has it under `owner`.
void checkRanges(const Table& table, std::string_view owner, const Origins& origins, Diagnostics& diagnostics);

} // namespace ledgehound
