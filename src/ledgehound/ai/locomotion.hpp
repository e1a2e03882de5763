#pragma once

#include <ledgehound/ai/brain.hpp>

namespace ledgehound {

/// Moves a living enemy by one tick: as a knockback throws it, as its ability carries it, or as its agent steers.
void travel(const Brain& brain, Surroundings& around);

} // namespace ledgehound
