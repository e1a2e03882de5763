#pragma once

#include <ledgehound/io/scenarios/scenario.hpp>
#include <ledgehound/sim/recording.hpp>

namespace ledgehound {

struct Suggestion {
    Expectation expectation;
    bool chosen = false;
};

/// Expectations that a run meets, with room to spare for a little tuning. The most telling are chosen.
/// `recording` must have begun with `content`.
std::vector<Suggestion> suggestionsFor(const Content& content, const Recording& recording);

} // namespace ledgehound
