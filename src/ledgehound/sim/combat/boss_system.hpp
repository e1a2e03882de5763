#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/sim/content.hpp>
#include <ledgehound/sim/state.hpp>

/// Boss fights: their arenas, their phases and their ends.
namespace ledgehound {

struct World;

/// The first fight that is in progress, or null.
const BossFight* findActiveBossFight(const State& state);
/// The phase that the fight is in; null before it starts, and once the boss is gone.
const PhaseDef* currentBossPhase(const BossFight& fight, const State& state, const Data& data);
/// The music of the fight that is in progress.
MusicTheme currentBossMusic(const State& state, const Data& data);
/// True for a boss that waits in its arena, is changing phase, or has won.
bool isBossHeldIdle(const State& state, ActorId actor);

/// Reports each arena whose boss or doors the room does not have.
void checkArenas(const Content& content, Diagnostics& diagnostics);

/// Call when an enemy has spawned, and after a live edit.
void registerBoss(World& world, Enemy& enemy);
/// Call between sensing and deciding: starts fights, and resets the bosses that have won once the player is back.
void startBossFights(World& world);
/// Call after all hits: changes phases, and ends fights.
void updateBossPhases(World& world);

/// Opens the doors of the arenas whose bosses died on an earlier visit.
void openClearedArenas(World& world);

/// A boss that another boss spawns in its fight takes part in that fight at once.
void joinSummonersFight(World& world, Enemy& spawned);

/// The checkpoint nearest to the room's first arena, or else the room's start.
Vec2 findPlaceBeforeArena(const Content& content);

} // namespace ledgehound
