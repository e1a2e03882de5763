#pragma once

#include <ledgehound/lab/fair/fairness_trial.hpp>
#include <ledgehound/lab/fair/sample_grid.hpp>

namespace ledgehound {

/// One start of an opening, with the two at one place.
struct TrialSetup {
    const FairnessStage* stage = nullptr;
    const AttackOpening* opening = nullptr;
    const AttackStart* start = nullptr;
    const FairnessPlace* place = nullptr;

    /// Runs from just before the start to the cue. Nothing if the brain does something else with the player there.
    std::optional<FairnessTrial> begin(Recording* recording = nullptr) const;
    /// The fight up to the cue.
    Recording record() const;
};

/// The first start from which the brain attacks that place.
std::optional<TrialSetup> findTrialSetup(const FairnessStage& stage, const AttackOpening& opening,
                                         const FairnessPlace& place);

} // namespace ledgehound
