#pragma once

#include <ledgehound/scenario/scenario.hpp>
#include <ledgehound/sim/history/recording.hpp>

namespace ledgehound {

struct SuggestedExpectation {
    Expectation expectation;
    bool chosen = false;
};

/// Expectations that a run meets, with room to spare for a little tuning. The most telling are chosen.
/// `recording` must have begun with `content`.
std::vector<SuggestedExpectation> suggestExpectations(const Content& content, const Recording& recording);

} // namespace ledgehound
