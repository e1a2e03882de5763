#pragma once

#include <ledgehound/defs/tree_plan.hpp>
#include <ledgehound/sim/world.hpp>

/// Keeps a running tree beside each enemy that has trees or phases.
namespace ledgehound {

/// Call when an enemy has spawned.
void plantTree(World& world, const Enemy& enemy);
/// Call after a live edit, with what the enemy's kind was before. A tree that has changed restarts from its root.
void carryTree(World& world, Enemy& enemy, const Kind& before);

/// Runs one tick of an enemy's brain, whichever kind it has.
void runBrain(World& world, const Brain& brain);

/// Forgets the trees of the dead.
void fellTrees(World& world);

} // namespace ledgehound
