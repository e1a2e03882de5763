#include <ledgehound/io/scenarios/watch.hpp>

#include <algorithm>

namespace ledgehound {

bool ScenarioWatch::agreesWith(const Recording& recording) const {
    return shadow_ && std::ranges::mismatch(shadow_->checks, recording.checks).in1 == shadow_->checks.end();
}

void ScenarioWatch::follow(const Recording& recording) {
    if (!agreesWith(recording)) {
        content_ = recording.start.over(content_);
        shadow_.emplace(def_, content_, recording.setup);
    }
    Simulation& simulation = shadow_->simulation;
    while (simulation.state().tick < std::min(recording.length(), def_.length())) {
        recording.replayTick(simulation);
        shadow_->jury.observe(simulation);
        shadow_->checks.push_back(checkOf(simulation.state()));
    }
}

Verdict ScenarioWatch::verdictAt(std::size_t index, Tick now) const {
    if (!shadow_) return {};
    const Verdict& verdict = shadow_->jury.judges()[index].verdict();
    return verdict.tick < now ? verdict : Verdict{};
}

} // namespace ledgehound
