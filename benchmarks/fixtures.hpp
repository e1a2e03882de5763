#pragma once

#include "support/random_room.hpp"

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <benchmark/benchmark.h>

/// What the benchmarks share. Each figure is also given as a ratio to a peer, or to the clock that it must beat.
namespace ledgehound {

inline const Content& testRoom() {
    static const Content content = [] {
        Diagnostics diagnostics;
        return Content{loadData({}, diagnostics).value(), loadRoom("test_room", {}, diagnostics).value()};
    }();
    return content;
}

inline TerrainDef largeLevel(std::int64_t width = 400, std::int64_t height = 100) {
    Random random{1};
    return randomTerrain(random, static_cast<int>(width), static_cast<int>(height));
}

/// A player who runs, jumps and slashes to the right for half a minute and then back, so that every enemy fights.
inline Buttons raiderAt(Tick tick) {
    Buttons held{tick / (30 * ticksPerSecond) % 2 == 0 ? Button::Right : Button::Left, Button::Run};
    held.set(Button::Jump, tick % 50 < 25);
    held.set(Button::Attack, tick % 120 == 0);
    return held;
}

/// How many rounds would fit in a frame.
inline void reportFrames(benchmark::State& state) {
    state.counters["per_frame"] = {tickSeconds, benchmark::Counter::kIsIterationInvariantRate};
}

} // namespace ledgehound
