#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/io/origins.hpp>

#include <set>

/// Finds each --set that cannot change a run.
namespace ledgehound {

/// Whether the value at `path` belongs to the game, the player, or an enemy or a tree of `data`.
bool isPartOf(const Data& data, std::string_view path);

/// The places from which `used`, the part of the data that a run could meet, has its values.
std::set<Source> sourcesOf(const Data& used, const Origins& origins);

/// Warns of the setting that is written at `source`, unless that is among `usedSources`.
void warnIfUnused(std::string_view setting, const Source& source, const std::set<Source>& usedSources,
                  Diagnostics& diagnostics);

/// The same for each --set.
void warnOfUnusedSettings(std::span<const std::string> settings, const std::set<Source>& usedSources,
                          Diagnostics& diagnostics);

} // namespace ledgehound
