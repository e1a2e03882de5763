#pragma once

#include <ledgehound/defs/validate.hpp>

namespace ledgehound {

/// The most shots that one shot may lead to, with all that those emit in turn.
inline constexpr double maxShotsFromOneShot = 10'000;

/// Adds what is wrong with the tracks, shots, modifiers, parts, reactions and formulas of the player and the enemies.
void validateCombatBlocks(const Data& data, std::vector<ValidationProblem>& problems);

} // namespace ledgehound
