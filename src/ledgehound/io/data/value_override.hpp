#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/toml/source_map.hpp>

#include <optional>

namespace ledgehound {

/// One --set KEY=VALUE.
struct ValueOverride {
    std::string path;
    /// In TOML syntax, or a bare word.
    std::string value;
    SourceLocation source;

    /// Whether its path begins with this enemy's id, or with "game" or "player".
    bool appliesToOwner(std::string_view owner) const;
    /// `table` describes the owner. It changes only a value that is there: a misspelt ability is not a new one.
    void apply(std::string_view owner, const FieldTable& table, SourceMap& origins, Diagnostics& diagnostics) const;
};

std::optional<ValueOverride> parseValueOverride(std::string_view text, const SourceLocation& source,
                                                Diagnostics& diagnostics);

} // namespace ledgehound
