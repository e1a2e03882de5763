#pragma once

#include <ledgehound/lab/fair/plan_tester.hpp>

/// How exactly an escape must be timed.
namespace ledgehound {

/// What a person can do, in one trial.
struct HumanTiming {
    /// It can mean to press from this tick on.
    Tick earliestTick = 0;
    /// The standard deviation of each press.
    double errorTicks = 0;

    /// An error may bring a press this far forward, though never before the cue.
    Tick earliestTickWithError(const FairnessTrial& trial) const {
        return std::max(trial.firstAnswerTick, earliestTick - static_cast<Tick>(2 * errorTicks));
    }
};

/// The share of `tries` in which the plan escapes, when each of its steps has an error of its own.
double estimateDodgeChance(PlanTester& tester, const InputPlan& plan, const HumanTiming& timing, int tries);

/// The ticks in a row, around its own, at which an escape may begin. They end before `until`.
TickSpan findEscapeWindow(PlanTester& tester, const InputPlan& escape, Tick earliestTick);

/// Drops the steps and buttons that an escape does not need, and moves each step to the middle of the ticks that work.
InputPlan refineEscape(PlanTester& tester, InputPlan escape, const HumanTiming& timing);

} // namespace ledgehound
