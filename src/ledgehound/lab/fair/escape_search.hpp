#pragma once

#include <ledgehound/lab/fair/fairness.hpp>
#include <ledgehound/lab/fair/fairness_trial.hpp>

/// The search for inputs that dodge one attack from one place.
namespace ledgehound {

/// One thing that a player might do: some buttons for a while, and then others.
struct DodgeInput {
    DodgeKindSet dodges;
    Buttons firstButtons;
    Tick ticks = 0;
    Buttons laterButtons;
};

/// Nothing is held until the first dodge begins, and each lasts until the next.
struct EscapePlan {
    struct Step {
        Tick from = 0;
        DodgeInput dodgeInput;
    };
    std::vector<Step> steps;

    Buttons heldAt(Tick tick) const;
    DodgeKindSet dodges() const;
    /// The ticks between the telegraph's first and the first input. It must have a step.
    Tick wait() const { return steps.front().from - 1; }
    EscapePlan delayedByOneTick() const;
};

struct EscapeSearchResult {
    /// Whether a player who does nothing is hit.
    bool hits = false;
    /// The first waits the longest. Each of the others shows another move.
    std::vector<EscapePlan> escapes;
    /// Of the plans that allow for human reaction time or, if none does, of all plans.
    DodgeKindSet dodges;
};

/// Incomplete if the job is cancelled.
EscapeSearchResult searchEscapes(const FairnessTrial& trial, Tick humanReactionSeconds, const LabJob& job);

/// Runs on until the player is hit or the threat is over. True if it was not hit.
bool runEscapePlan(FairnessTrialRun& run, const EscapePlan& plan);

} // namespace ledgehound
