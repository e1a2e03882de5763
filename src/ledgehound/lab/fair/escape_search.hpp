#pragma once

#include <ledgehound/lab/fair/fairness.hpp>
#include <ledgehound/lab/fair/fairness_trial.hpp>

/// The search for inputs that dodge one attack from one place.
namespace ledgehound {

/// One thing that a player might do: some buttons for a while, and then others.
struct DodgeButtonSequence {
    DodgeKindSet dodgeKinds;
    Buttons firstButtons;
    Tick firstButtonsDurationTicks = 0;
    Buttons laterButtons;
};

/// Nothing is held until the first dodge begins, and each lasts until the next.
struct DodgePlan {
    struct Step {
        Tick from = 0;
        DodgeButtonSequence dodgeInput;
    };
    std::vector<Step> steps;

    Buttons buttonsHeldAt(Tick tick) const;
    DodgeKindSet dodgeKinds() const;
    /// The ticks between the telegraph's first and the first input. It must have a step.
    Tick waitTicks() const { return steps.front().from - 1; }
    DodgePlan delayedByOneTick() const;
};

struct DodgeSearchResult {
    /// Whether a player who does nothing is hit.
    bool hitsIdlePlayer = false;
    /// The first waits the longest. Each of the others shows another move.
    std::vector<DodgePlan> dodgePlans;
    /// Of the plans that allow for human reaction time or, if none does, of all plans.
    DodgeKindSet dodgeKinds;
};

/// Incomplete if the job is cancelled.
DodgeSearchResult searchDodgePlans(const FairnessTrial& trial, Tick humanReactionSeconds, const LabJob& job);

/// Runs on until the player is hit or the threat is over. True if it was not hit.
bool runDodgePlan(FairnessTrialRun& run, const DodgePlan& plan);

} // namespace ledgehound
