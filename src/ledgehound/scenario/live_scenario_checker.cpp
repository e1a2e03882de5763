#include <ledgehound/scenario/live_scenario_checker.hpp>

#include <algorithm>

namespace ledgehound {

bool LiveScenarioChecker::matchesRecording(const Recording& recording) const {
    return checkedRun_ &&
           std::ranges::mismatch(checkedRun_->checksums, recording.checksums).in1 == checkedRun_->checksums.end();
}

void LiveScenarioChecker::catchUp(const Recording& recording) {
    if (!matchesRecording(recording)) {
        content_ = recording.start.toContentReusingBakes(content_);
        checkedRun_.emplace(def_, content_, recording.setup);
    }
    Simulation& simulation = checkedRun_->simulation;
    while (simulation.state().tick < std::min(recording.length(), def_.length())) {
        recording.replayTick(simulation);
        checkedRun_->scenarioChecker.observe(simulation);
        checkedRun_->checksums.push_back(computeChecksum(simulation.state()));
    }
}

ExpectationVerdict LiveScenarioChecker::verdictAt(std::size_t index, Tick now) const {
    if (!checkedRun_) return {};
    const ExpectationVerdict& verdict = checkedRun_->scenarioChecker.checkers()[index].verdict();
    return verdict.tick < now ? verdict : ExpectationVerdict{};
}

} // namespace ledgehound
