#pragma once

#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/scenario/scenario.hpp>

/// An expectation that is misspelt, or that could never fail, must not pass for a test.
namespace ledgehound {

/// Finds the verb of an expectation whose keys have been read from `node`, and reports keys that do not go together.
void parseExpectation(Expectation& expectation, const TomlNode& node, double seconds, Diagnostics& diagnostics);

/// Reports the actors, abilities and events that its expectations name and it does not know. They were read from
/// `nodes`.
void checkExpectationNames(const Scenario& scenario, std::span<const TomlNode> nodes, Diagnostics& diagnostics);

} // namespace ledgehound
