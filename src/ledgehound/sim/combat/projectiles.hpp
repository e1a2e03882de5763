#pragma once

#include <ledgehound/sim/state.hpp>

namespace ledgehound {

/// How many shots and shock waves may be in flight. Beyond that the oldest fizzle out, so every attack still fires.
inline std::size_t maxLiveProjectiles(const State& state) {
    constexpr std::size_t inAnyRoom = 1000;
    constexpr std::size_t forEachEnemy = 8;
    return inAnyRoom + forEachEnemy * state.enemies.size();
}

} // namespace ledgehound
