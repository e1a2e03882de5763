#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/sim/content.hpp>
#include <ledgehound/sim/state.hpp>

/// Boss fights: their arenas, their phases and their ends.
namespace ledgehound {

struct World;

/// The first fight that is being fought, or null.
const Fight* ragingFight(const State& state);
/// The phase that the fight is in; null before it starts, and once the boss is gone.
const PhaseDef* phaseOf(const Fight& fight, const State& state, const Data& data);
/// The music of the fight that is being fought.
Theme themeOf(const State& state, const Data& data);
/// It is a boss that waits in its arena, announces a phase, or has won.
bool standsStill(const State& state, ActorId actor);

/// Reports each arena whose boss or doors the room does not have.
void checkArenas(const Content& content, Diagnostics& diagnostics);

/// Call when an enemy has spawned, and after a live edit.
void enlistBoss(World& world, Enemy& enemy);
/// Call between sensing and deciding: starts fights, and resets the bosses that have won once the player is back.
void startFights(World& world);
/// Call after all hits: changes phases, and ends fights.
void judgeFights(World& world);

/// Opens the doors of the arenas whose bosses died on an earlier visit.
void openWonArenas(World& world);

} // namespace ledgehound
