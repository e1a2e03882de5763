#pragma once

#include <ledgehound/io/scenarios/jury.hpp>
#include <ledgehound/sim/recording.hpp>

namespace ledgehound {

/// Judges a scenario while it is played by hand, wound back and edited. It runs the recording again beside the
/// game, as only that sees every tick of the past that now holds.
class ScenarioWatch {
public:
    explicit ScenarioWatch(const Scenario& scenario) : def_(scenario.def), content_(scenario.content) {}

    /// Catches up with a recording, and starts again if the past has changed.
    void follow(const Recording& recording);

    const ScenarioDef& scenario() const { return def_; }
    /// Of an expectation, as it stood when `now` ticks had run.
    Verdict verdictAt(std::size_t index, Tick now) const;

private:
    struct Shadow {
        Shadow(const ScenarioDef& def, const Content& content, const Setup& setup)
            : simulation(content, setup), jury(def, simulation, setup) {}

        Simulation simulation;
        Jury jury;
        std::vector<std::uint32_t> checks;
    };

    bool agreesWith(const Recording& recording) const;

    ScenarioDef def_;
    /// Kept for its bakes.
    Content content_;
    std::optional<Shadow> shadow_;
};

} // namespace ledgehound
