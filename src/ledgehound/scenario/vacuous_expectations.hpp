#pragma once

#include <ledgehound/scenario/scenario.hpp>

namespace ledgehound {

/// Warns of each expectation that holds whatever anybody does. If all do, those are errors.
void reportVacuousExpectations(const Scenario& scenario, Diagnostics& diagnostics);

} // namespace ledgehound
