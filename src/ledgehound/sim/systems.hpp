#pragma once

#include <ledgehound/sim/world.hpp>

/// The parts of a tick, in the order in which they run. Each names the file that holds it. Three more are
/// declared with their subjects: `startBossFights` and `updateBossPhases` in boss.hpp, and `removeDeadTrees` in
/// trees.hpp.
namespace ledgehound {

/// doors.cpp: switches that the player works, and doors that run by the clock.
void updateDoors(World& world, Buttons held);
/// waypoints.cpp: the shade, and exits.
void handleInteractButton(World& world, Buttons held);
/// player_control.cpp: turns buttons into strikes and an intent, and moves the player.
void controlPlayer(World& world, Buttons held);
/// player_marks.cpp: keeps the place that enemies chase, and the last safe floor.
void updateChaseGoal(World& world);

/// posts.cpp: activation zones, and enemies that come up from the ground.
void wakeEnemies(World& world);
/// brains.cpp: picks the `max_active` brains that run.
void chooseActiveBrains(World& world);
/// brains.cpp: distances, sight and noticing.
void updateSenses(World& world);
/// turns.cpp: under a room's `max_attackers`, says who may attack.
void assignAttackTokens(World& world);
/// brains.cpp: runs abilities and state machines.
void updateBrains(World& world);
/// lunge_limits.cpp: says how far each ability may carry its owner without entering another body.
void limitLunges(World& world);
/// brains.cpp: keeps enemies apart, and moves them.
void moveEnemies(World& world);
/// enemy_control.cpp: turns buttons into the moves and abilities of the enemy that a person has taken over.
void controlPossessedEnemy(World& world, Buttons held);

/// conjuring.cpp: teleports and summons.
void applyTeleportsAndSummons(World& world);
/// shots.cpp: fires projectiles, flies them, and lets them hit.
void updateProjectiles(World& world);
/// hits.cpp: strikes, touches, spikes and pits.
void resolveHits(World& world);
/// harm.cpp: deals the damage of burns.
void applyBurnDamage(World& world);
/// jostling.cpp: keeps the player out of enemies' bodies, and bounces it off their heads.
void resolveBodyOverlap(World& world);
/// deaths.cpp: what this tick's deaths drop, open and call up.
void processDeaths(World& world);
/// loot.cpp: lets pickups fall, and the player take them.
void updatePickups(World& world);
/// waypoints.cpp: moves the place where the player respawns.
void updateCheckpoints(World& world);
/// deaths.cpp: removes corpses, and brings a dead player back.
void despawnAndRespawn(World& world);

} // namespace ledgehound
