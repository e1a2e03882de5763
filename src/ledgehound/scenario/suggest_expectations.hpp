#pragma once

#include <ledgehound/scenario/scenario.hpp>
#include <ledgehound/sim/history/recording.hpp>

namespace ledgehound {

struct SuggestedExpectation {
    Expectation expectation;
    bool isSelected = false;
};

/// Expectations that a run meets, with a margin for later tuning. The most useful are marked as chosen.
/// `recording` must have begun with `content`.
std::vector<SuggestedExpectation> suggestExpectations(const Content& content, const Recording& recording);

} // namespace ledgehound
