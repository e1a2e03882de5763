#pragma once

#include <ledgehound/scenario/scenario.hpp>
#include <ledgehound/sim/history/recording.hpp>

namespace ledgehound {

/// What came of running a scenario to its end.
struct ScenarioRunResult {
    Recording recording;
    /// One for each expectation that was not met, at its place in the file.
    std::vector<Diagnostic> failures;
};

/// An expectation of somebody who never takes part is an error, not a failure.
ScenarioRunResult runScenario(const Scenario& scenario, Diagnostics& diagnostics);

/// Runs and records one tick as the script says.
void stepScriptAndRecord(Simulation& simulation, const InputScript& script, Recording& recording);

} // namespace ledgehound
