#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/origins.hpp>

#include <optional>

namespace ledgehound {

/// One --set KEY=VALUE.
struct Setting {
    std::string path;
    /// In TOML syntax, or a bare word.
    std::string value;
    Source source;

    /// Whether its path begins with this enemy's id, or with "game" or "player".
    bool isFor(std::string_view owner) const;
    /// `table` describes the owner. It changes only a value that is there: a misspelt ability is not a new one.
    void apply(std::string_view owner, const Table& table, Origins& origins, Diagnostics& diagnostics) const;
};

std::optional<Setting> parseSetting(std::string_view text, const Source& source, Diagnostics& diagnostics);

} // namespace ledgehound
