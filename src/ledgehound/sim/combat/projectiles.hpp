#pragma once

#include <ledgehound/sim/state.hpp>

namespace ledgehound {

inline constexpr std::size_t maxShotsInAnyRoom = 25'000;
inline constexpr std::size_t maxShotsForEachEnemy = 8;

/// The limit on shots and lasting areas. Beyond it the oldest are removed, so every attack still fires.
inline std::size_t maxLiveProjectiles(const State& state) {
    return maxShotsInAnyRoom + maxShotsForEachEnemy * state.enemies.size();
}

/// Only those that the shot steers by are looked up.
ShotGuides findShotGuides(const Projectile& shot, const State& state);

/// Its owner, or if that is a prop, whoever set the prop off.
inline ActorId findShotCredit(const Projectile& shot) { return isPropId(shot.owner) ? shot.credited : shot.owner; }

} // namespace ledgehound
