#include <ledgehound/scenario/live_scenario_checker.hpp>

#include <algorithm>

namespace ledgehound {

bool LiveScenarioChecker::matchesRecording(const Recording& recording) const {
    return shadowRun_ &&
           std::ranges::mismatch(shadowRun_->checksums, recording.checksums).in1 == shadowRun_->checksums.end();
}

void LiveScenarioChecker::catchUp(const Recording& recording) {
    if (!matchesRecording(recording)) {
        content_ = recording.start.toContentReusingBakes(content_);
        shadowRun_.emplace(def_, content_, recording.setup);
    }
    Simulation& simulation = shadowRun_->simulation;
    while (simulation.state().tick < std::min(recording.length(), def_.length())) {
        recording.replayTick(simulation);
        shadowRun_->scenarioChecker.observe(simulation);
        shadowRun_->checksums.push_back(computeChecksum(simulation.state()));
    }
}

ExpectationVerdict LiveScenarioChecker::verdictAt(std::size_t index, Tick now) const {
    if (!shadowRun_) return {};
    const ExpectationVerdict& verdict = shadowRun_->scenarioChecker.checkers()[index].verdict();
    return verdict.tick < now ? verdict : ExpectationVerdict{};
}

} // namespace ledgehound
