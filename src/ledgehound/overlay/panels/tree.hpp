#pragma once

#include <ledgehound/overlay/focus.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// The enemy's tree as an outline with the running path lit, and its blackboard beside it. A click on a node tunes
/// the tree that it comes from.
void drawTree(const Simulation& simulation, const Enemy& enemy, Focus& focus);

} // namespace ledgehound
