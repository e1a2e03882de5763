#pragma once

#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/sim/history/recording.hpp>

/// A host moves its targets in every tick, so a replay has a short line for each such command, and not a table.
namespace ledgehound::replay {

/// The key `targets` with its lines, or nothing if the run has none.
std::string formatTargetLines(const Recording& run);

/// Adds each line's command to the run, after the others of its tick.
void readTargetLines(const TomlNode::Text& lines, Recording& run, Diagnostics& diagnostics);

} // namespace ledgehound::replay
