#pragma once

#include <ledgehound/io/scenarios/scenario.hpp>

namespace ledgehound {

/// Warns of each expectation that holds whatever anybody does. If all do, those are errors.
void checkThatItCanFail(const Scenario& scenario, Diagnostics& diagnostics);

} // namespace ledgehound
