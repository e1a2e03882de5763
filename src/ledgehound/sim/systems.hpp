#pragma once

#include <ledgehound/sim/world.hpp>

/// The systems of a tick, in the order in which they run, each with the file that defines it. Three more are declared
/// elsewhere: `startBossFights` and `updateBossPhases` in boss_system.hpp, and `removeTreesOfDeadEnemies` in
/// tree_instances.hpp.
namespace ledgehound {

/// doors.cpp: switches that the player uses, and doors on a timer.
void updateDoors(World& world, Buttons held);
/// checkpoints_and_exits.cpp: dropped coins, and exits.
void interactWithCoinsOrExit(World& world, Buttons held);
/// player_control.cpp: turns buttons into attacks and movement.
void controlPlayer(World& world, Buttons held);
/// chase_goal.cpp: updates the place that enemies chase, and the last safe floor.
void updatePlayerNavGoals(World& world);

/// spawn_slots.cpp: activation zones, and enemies that come up from the ground.
void wakeEnemies(World& world);
/// enemy_systems.cpp: picks the `max_active` brains that run.
void chooseActiveEnemies(World& world);
/// targeting.cpp: decides whom each actor fights, follows or helps.
void chooseTargets(World& world);
/// enemy_systems.cpp: distances, sight and noticing.
void updateSenses(World& world);
/// attack_tokens.cpp: decides who may attack, under a room's `max_attackers`.
void assignAttackTokens(World& world);
/// enemy_systems.cpp: runs abilities, state machines and trees.
void updateBrains(World& world);
/// enemy_systems.cpp: keeps enemies apart, and moves them.
void moveEnemies(World& world);
/// possession.cpp: turns buttons into the moves and abilities of the possessed enemy.
void controlPossessedEnemy(World& world, Buttons held);

/// actor_blocks.cpp: carries held actors, and drags pulled ones.
void displaceHeldAndPulledActors(World& world);
/// ability_actions.cpp
void runTeleportsAndEmitters(World& world);
/// projectiles.cpp: moves shots, and applies their hits.
void updateProjectiles(World& world);
/// hit_resolution.cpp: attacks, contact damage, spikes and pits.
void resolveHits(World& world);
/// apply_hit.cpp: deals the damage of burns.
void applyBurnDamageToCharacters(World& world);
/// reactions.cpp: runs the reactions that this tick has triggered, and updates modifiers and parts.
void runReactions(World& world);
/// body_overlap.cpp: keeps the player out of enemies' bodies, and bounces it off their heads.
void resolveBodyOverlap(World& world);
/// deaths.cpp: the loot, doors and spawns that this tick's deaths trigger.
void processDeaths(World& world);
/// pickups.cpp: moves pickups, and lets the player collect them.
void updatePickups(World& world);
/// checkpoints_and_exits.cpp: moves the place where the player respawns.
void updateCheckpoints(World& world);
/// deaths.cpp: removes corpses, and brings a dead player back.
void despawnAndRespawn(World& world);

} // namespace ledgehound
