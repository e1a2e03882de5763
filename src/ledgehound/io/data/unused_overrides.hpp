#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/io/toml/source_map.hpp>

#include <set>

/// Finds each --set that cannot change a run.
namespace ledgehound {

/// Whether the value at `path` belongs to the game, the player, or an enemy or a tree of `data`.
bool isValuePathInData(const Data& data, std::string_view path);

/// The places from which `used`, the part of the data that a run could meet, has its values.
std::set<SourceLocation> collectUsedSourceLocations(const Data& used, const SourceMap& origins);

/// Warns of the setting that is written at `source`, unless that is among `usedSources`.
void warnIfOverrideUnused(std::string_view setting, const SourceLocation& source,
                          const std::set<SourceLocation>& usedSources, Diagnostics& diagnostics);

/// The same for each --set.
void warnAboutUnusedOverrides(std::span<const std::string> settings, const std::set<SourceLocation>& usedSources,
                              Diagnostics& diagnostics);

} // namespace ledgehound
