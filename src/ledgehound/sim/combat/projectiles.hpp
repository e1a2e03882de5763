#pragma once

#include <ledgehound/sim/state.hpp>

namespace ledgehound {

/// The limit on projectiles and shock waves. Beyond it the oldest are removed, so every attack still fires.
inline std::size_t maxLiveProjectiles(const State& state) {
    constexpr std::size_t inAnyRoom = 1000;
    constexpr std::size_t forEachEnemy = 8;
    return inAnyRoom + forEachEnemy * state.enemies.size();
}

} // namespace ledgehound
