#include <ledgehound/io/data/input_script_playback.hpp>
#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_checker.hpp>

#include <fmt/format.h>

namespace ledgehound {

void stepScriptAndRecord(Simulation& simulation, const InputScript& script, Recording& recording) {
    const auto apply = [&](const Command& command) { recording.apply(simulation, command); };
    recording.step(simulation, applyInputScriptTick(script, simulation.state().tick, apply));
}

ScenarioRunResult runScenario(const Scenario& scenario, Diagnostics& diagnostics) {
    ScenarioRunResult scenarioRun{{ContentVersion{scenario.content}, scenario.setup}};
    Simulation simulation{scenario.content, scenario.setup};
    ScenarioChecker scenarioChecker{scenario.def, simulation, scenario.setup};
    while (simulation.state().tick < scenario.def.length()) {
        stepScriptAndRecord(simulation, scenario.script, scenarioRun.recording);
        scenarioChecker.observe(simulation);
    }
    scenarioChecker.checkNamedActorsAppeared(diagnostics);
    for (const std::string& error : scenarioChecker.spawnLimitErrors())
        scenarioRun.failures.push_back({Severity::Error, scenario.def.expectations.front().source, error});
    for (const ExpectationChecker& checker : scenarioChecker.checkers())
        if (checker.verdict().kind != ExpectationVerdict::Kind::Passed)
            scenarioRun.failures.push_back(
                {Severity::Error, checker.expectation().source,
                 fmt::format("expected that {}, but {}", expectationToString(checker.expectation()),
                             checker.verdict().failureDetail)});
    return scenarioRun;
}

} // namespace ledgehound
