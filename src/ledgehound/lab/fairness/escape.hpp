#pragma once

#include <ledgehound/lab/fair.hpp>
#include <ledgehound/lab/fairness/trial.hpp>

/// The search for inputs that escape one attack from one place.
namespace ledgehound {

/// One thing that a player might do: some buttons for a while, and then others.
struct Evasion {
    Dodges dodges;
    Buttons first;
    Tick ticks = 0;
    Buttons then;
};

/// Nothing is held until the first evasion begins, and each lasts until the next.
struct EscapePlan {
    struct Step {
        Tick from = 0;
        Evasion evasion;
    };
    std::vector<Step> steps;

    Buttons heldAt(Tick tick) const;
    Dodges dodges() const;
    /// The ticks between the telegraph's first and the first input. It must have a step.
    Tick wait() const { return steps.front().from - 1; }
    EscapePlan aTickLater() const;
};

struct EscapeSearch {
    /// Whether a player who does nothing is hit.
    bool hits = false;
    /// The first waits the longest. Each of the others shows another move.
    std::vector<EscapePlan> escapes;
    /// Of the escapes that wait for a person's reaction or, if none does, of all.
    Dodges dodges;
};

/// Incomplete if the job is cancelled.
EscapeSearch searchEscapes(const FairTrial& trial, Tick humanReaction, const LabJob& job);

/// Runs on until the player is hit or the threat is over. True if it was not hit.
bool survives(TrialRun& run, const EscapePlan& plan);

} // namespace ledgehound
