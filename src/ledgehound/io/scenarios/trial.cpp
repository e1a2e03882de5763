#include <ledgehound/io/follow_script.hpp>
#include <ledgehound/io/scenarios/jury.hpp>
#include <ledgehound/io/scenarios/trial.hpp>

#include <fmt/format.h>

namespace ledgehound {

void stepRecorded(Simulation& simulation, const InputScript& script, Recording& recording) {
    const auto apply = [&](const Command& command) { recording.apply(simulation, command); };
    recording.step(simulation, followScript(script, simulation.state().tick, apply));
}

Trial runScenario(const Scenario& scenario, Diagnostics& diagnostics) {
    Trial trial{{Edition{scenario.content}, scenario.setup}};
    Simulation simulation{scenario.content, scenario.setup};
    Jury jury{scenario.def, simulation, scenario.setup};
    while (simulation.state().tick < scenario.def.length()) {
        stepRecorded(simulation, scenario.script, trial.recording);
        jury.observe(simulation);
    }
    jury.checkCast(diagnostics);
    for (const Judge& judge : jury.judges())
        if (judge.verdict().kind != Verdict::Kind::Met)
            trial.failures.push_back(
                {Severity::Error, judge.expectation().source,
                 fmt::format("expected that {}, but {}", sentenceOf(judge.expectation()), judge.verdict().instead)});
    return trial;
}

} // namespace ledgehound
