#pragma once

#include <ledgehound/lab/fair/fairness_trial.hpp>

namespace ledgehound {

struct EscapeDescription {
    /// "jump, then dash away".
    std::string name;
    /// Each once: "walk", "run", "jump", "dash", "strike", "crouch", "climb", or an ability's id.
    std::vector<std::string> moves;
};

/// By what the hero really does when the plan is run, so a button that does nothing is not named.
EscapeDescription describeEscape(const FairnessTrial& trial, const InputPlan& plan);

/// Adds those that are new, and keeps the usual moves in the order above.
void mergeMoveNames(std::vector<std::string>& moves, std::span<const std::string> more);

} // namespace ledgehound
