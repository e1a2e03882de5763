#pragma once

#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/toml/source_map.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/sim/history/content_version.hpp>

/// A replay stores its first content version in full, and each later one as a difference from the previous one.
/// A part (`game`, `player`, `room`, `enemy.ID` or `tree.ID`) in which only values differ gives them under `set`.
namespace ledgehound::replay {

class ContentVersionWriter {
public:
    /// The keys and tables of the next content version, to go under the heading `prefix`.
    std::string write(const ContentVersion& contentVersion, std::string_view prefix);

private:
    std::optional<Data> data_;
    RoomDef room_;
};

class ContentVersionReader {
public:
    /// `keysReadByCaller` are those of `table` that the caller reads. Reports an error and returns nothing unless the
    /// content version is valid.
    std::optional<ContentVersion> read(const TomlNode& table, std::span<const std::string_view> keysReadByCaller,
                                       Diagnostics& diagnostics);
    /// Of the last `read`, which must have succeeded.
    const ContentVersion& last() const { return lastVersion_.value(); }

private:
    Data data_;
    RoomDef room_;
    SourceMap origins_;
    /// Cells painted since the terrain's limits were last checked.
    std::size_t cellsSinceLimitCheck_ = 0;
    std::optional<ContentVersion> lastVersion_;
};

/// Every field of a part that `set` can name.
FieldTable describeSettableFields(RoomDef& room);
template <class Def> FieldTable describeSettableFields(Def& def) { return describe(def); }

} // namespace ledgehound::replay
