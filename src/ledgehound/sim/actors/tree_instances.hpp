#pragma once

#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/sim/world.hpp>

/// Keeps a running tree beside each enemy that has trees or phases.
namespace ledgehound {

/// Call when an enemy has spawned.
void startBehaviorTree(World& world, const Enemy& enemy);
/// Call after a live edit, with the enemy's previous archetype. A tree that has changed restarts from its root.
void migrateBehaviorTree(World& world, Enemy& enemy, const Archetype& before);

/// Runs one tick of an enemy's brain, whichever kind it has.
void runBrain(World& world, const AiContext& ai);

void removeTreesOfDeadEnemies(World& world);

} // namespace ledgehound
