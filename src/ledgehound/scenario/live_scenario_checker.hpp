#pragma once

#include <ledgehound/scenario/scenario_checker.hpp>
#include <ledgehound/sim/history/recording.hpp>

namespace ledgehound {

/// Checks a scenario while it is played by hand, rewound and edited. It runs the recording again beside the
/// game, because only that second run sees every tick of the current history.
class LiveScenarioChecker {
public:
    explicit LiveScenarioChecker(const Scenario& scenario) : def_(scenario.def), content_(scenario.content) {}

    /// Catches up with a recording, and starts again if the past has changed.
    void catchUp(const Recording& recording);

    const ScenarioDef& scenario() const { return def_; }
    /// Of an expectation, as it stood when `now` ticks had run.
    ExpectationVerdict verdictAt(std::size_t index, Tick now) const;

private:
    struct CheckedRun {
        CheckedRun(const ScenarioDef& def, const Content& content, const Setup& setup)
            : simulation(content, setup), scenarioChecker(def, simulation, setup) {}

        Simulation simulation;
        ScenarioChecker scenarioChecker;
        std::vector<std::uint32_t> checksums;
    };

    bool matchesRecording(const Recording& recording) const;

    ScenarioDef def_;
    /// Kept so that its baked meshes are reused.
    Content content_;
    std::optional<CheckedRun> checkedRun_;
};

} // namespace ledgehound
