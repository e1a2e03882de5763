#pragma once

#include <ledgehound/lab/fair/fairness_trial.hpp>
#include <ledgehound/lab/lab_types.hpp>

namespace ledgehound {

/// How a plan fared, with snapshots from which longer plans can be run.
struct PlanAttempt {
    InputPlan plan;
    /// Nothing if it is an escape.
    std::optional<Tick> hitTick;
    std::vector<TrialSnapshot> snapshots;
};

/// Runs plans in one trial.
class PlanTester {
public:
    PlanTester(const FairnessTrial& trial, const LabJob& job);

    const FairnessTrial& trial() const { return run_.trial(); }
    FairnessTrialRun& run() { return run_; }
    bool isCancelled() const { return job_->cancelled(); }
    /// Of the plan with no step.
    const PlanAttempt& idle() const { return idle_; }

    /// `plan` must begin with all the steps of `base`.
    std::optional<Tick> findHitTick(const InputPlan& plan, const PlanAttempt& base);
    PlanAttempt attempt(const InputPlan& plan, const PlanAttempt& base);
    bool escapes(const InputPlan& plan) { return !findHitTick(plan, idle_); }

private:
    void restoreBeforeNewSteps(const InputPlan& plan, const PlanAttempt& base);

    FairnessTrialRun run_;
    const LabJob* job_;
    PlanAttempt idle_;
};

} // namespace ledgehound
