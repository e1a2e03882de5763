#pragma once

#include <ledgehound/io/document.hpp>
#include <ledgehound/io/scenarios/scenario.hpp>

/// An expectation that is misspelt, or that could never fail, must not pass for a test.
namespace ledgehound {

/// Finds the verb of an expectation whose keys have been read from `node`, and reports keys that do not go together.
void parseExpectation(Expectation& expectation, const Node& node, double seconds, Diagnostics& diagnostics);

/// Reports the actors, abilities and events that it names and the scenario does not know.
void checkNames(const Expectation& expectation, const Node& node, const Scenario& scenario, Diagnostics& diagnostics);

} // namespace ledgehound
