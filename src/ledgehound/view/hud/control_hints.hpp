#pragma once

#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// A label such as "{up}{attack} Up slash" for each move that the player has beyond the basic ones.
std::vector<std::string> listHeroMoveHints(const Simulation& simulation);

/// "Air jump" for "air_jump".
std::string formatIdAsTitle(std::string name);

} // namespace ledgehound
