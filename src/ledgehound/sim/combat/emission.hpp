#pragma once

#include <ledgehound/combat/shots/emitter.hpp>
#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// The most living enemies that may come of one actor, with those that they spawn in turn.
inline constexpr int maxLivingDescendants = 256;

/// The places for an emitter's enemies: safe, apart, and on its owner's side of every wall and door.
InlineVector<Vec2, maxEmitCount> findSpawnPositions(World& world, const EmitDef& emit, const EmitSite& site,
                                                    NumberSource draw);

/// Spawns an emitter's shots or enemies. That may move every enemy in memory, so `draw` is not used after the first.
void runEmitter(World& world, const EmitDef& emit, const EmitSite& site, NumberSource draw);

/// Reports it, if this run has not done so yet.
void reportSpawnLimit(World& world, ActorId actor, SpawnLimit limit);

/// What to tell the user, if the event is of a limit that has been reached.
std::optional<std::string> findSpawnLimitError(const Event& event, const Simulation& simulation);

/// Counts each summoner's living summons, and kills bound summons whose summoner is dead or removed.
void updateSummons(World& world);

} // namespace ledgehound
