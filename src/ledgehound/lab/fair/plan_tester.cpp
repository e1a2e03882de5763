#include <ledgehound/lab/fair/plan_tester.hpp>

#include <algorithm>

namespace ledgehound {

PlanTester::PlanTester(const FairnessTrial& trial, const LabJob& job)
    : run_(trial), job_(&job), idle_(attempt({}, {.snapshots = {trial.start}})) {}

void PlanTester::restoreBeforeNewSteps(const InputPlan& plan, const PlanAttempt& base) {
    const std::size_t shared = base.plan.steps.size();
    // A step lets go of its buttons a tick early.
    const Tick lastSameTick = plan.steps.size() > shared ? plan.steps[shared].tick - 1 : 0;
    const auto later = std::ranges::upper_bound(base.snapshots.begin() + 1, base.snapshots.end(), lastSameTick, {},
                                                [](const TrialSnapshot& each) { return each.state.tick; });
    run_.restore(*std::prev(later));
}

std::optional<Tick> PlanTester::findHitTick(const InputPlan& plan, const PlanAttempt& base) {
    restoreBeforeNewSteps(plan, base);
    return !isCancelled() && run_.finish(plan) ? std::nullopt : std::optional{run_.now() - 1};
}

PlanAttempt PlanTester::attempt(const InputPlan& plan, const PlanAttempt& base) {
    constexpr Tick snapshotIntervalTicks = 3;
    restoreBeforeNewSteps(plan, base);
    PlanAttempt attempt{plan, std::nullopt, {run_.snapshot()}};
    while (!run_.isPlayerHarmed() && !run_.isOver()) {
        if (run_.now() >= attempt.snapshots.back().state.tick + snapshotIntervalTicks)
            attempt.snapshots.push_back(run_.snapshot());
        run_.step(plan.heldAt(run_.now()));
    }
    if (run_.isPlayerHarmed()) attempt.hitTick = run_.now() - 1;
    return attempt;
}

} // namespace ledgehound
