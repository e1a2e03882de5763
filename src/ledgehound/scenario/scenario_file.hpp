#pragma once

#include <ledgehound/scenario/scenario.hpp>

namespace ledgehound {

/// Reads a scenario with its data, room and input. The settings of `data` override the scenario's own.
/// Nothing if there was an error.
std::optional<Scenario> loadScenario(const std::filesystem::path& file, const DataOptions& data,
                                     Diagnostics& diagnostics);
/// The same for normalized text, as if `file` held it.
std::optional<Scenario> parseScenario(std::string_view text, const std::filesystem::path& file, const DataOptions& data,
                                      Diagnostics& diagnostics);

/// The places of the values that its run could meet.
std::set<SourceLocation> collectScenarioSourceLocations(const Scenario& scenario);

/// Whether it is meant as one: a TOML file with a scenario's keys, or one in scenarios/ that is not a room.
bool isScenarioFile(const std::filesystem::path& file);

/// The script that a scenario names, whatever else is wrong with it.
std::optional<std::filesystem::path> findScenarioInputFile(const std::filesystem::path& file);

/// The scenarios in a folder and those below it, by name, with any TOML file that is too broken to tell.
std::vector<std::filesystem::path> findScenarioFiles(const std::filesystem::path& folder, Diagnostics& diagnostics);

} // namespace ledgehound
