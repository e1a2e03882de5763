#pragma once

#include "support/horde.hpp"
#include "support/random_room.hpp"

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <benchmark/benchmark.h>

#include <chrono>
#include <numeric>

/// Shared benchmark fixtures. Each figure is also given as a ratio to a reference implementation or a time budget.
namespace ledgehound {

inline const Content& testRoom() {
    static const Content content = [] {
        Diagnostics diagnostics;
        return Content{loadData({}, diagnostics).value(), loadRoom("test_room", {}, diagnostics).value()};
    }();
    return content;
}

inline TerrainDef makeLargeLevel(int width = 400, int height = 100) {
    Random random{1};
    return randomTerrain(random, width, height);
}

/// The 400 × 100 level, with enemies who chase the player wherever it is.
struct LargeLevelFixture {
    Content content{withRelentlessEnemies(testRoom().data()), RoomDef{.terrain = makeLargeLevel()}};
    std::shared_ptr<const NavMesh> mesh =
        content.atlas().mesh(content.kind(content.data().findEnemy("hunter")).profile);
    Vec2 middle = mesh->surfaceMap().nearest({200, 4}, 10).value().at;

    /// Spawn points from which a hunter can reach the middle. The default radius covers the whole level.
    std::vector<Vec2> places(std::int64_t count, double radius = 400) const {
        return randomPositionsWithRouteTo(middle, radius, static_cast<std::size_t>(count), *mesh);
    }
};

inline const LargeLevelFixture& largeLevelFixture() {
    static const LargeLevelFixture made;
    return made;
}

/// Records the wall time of each piece of work.
class Stopwatch {
public:
    template <class Work> void time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        laps_.push_back(std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count());
    }
    double last() const { return laps_.back(); }
    double mean() const { return std::reduce(laps_.begin(), laps_.end()) / static_cast<double>(laps_.size()); }
    double percentile99() const {
        std::vector<double> sorted = laps_;
        std::ranges::sort(sorted);
        return sorted[sorted.size() * 99 / 100];
    }

private:
    std::vector<double> laps_;
};

/// Alternates our work with the reference implementation's, and reports our time. Each round does `items` of each.
template <class Ours, class Peers>
void compareWithReference(benchmark::State& state, std::size_t items, Ours ours, Peers peers) {
    Stopwatch our;
    Stopwatch peer;
    for ([[maybe_unused]] auto round : state) {
        our.time(ours);
        peer.time(peers);
        state.SetIterationTime(our.last());
    }
    state.counters["each_us"] = 1e6 * our.mean() / static_cast<double>(items);
    state.counters["peer_each_us"] = 1e6 * peer.mean() / static_cast<double>(items);
    state.counters["x_peer"] = peer.mean() / our.mean();
}

/// A player who runs, jumps and slashes to the right for `leg` ticks and then back, so that every enemy fights.
inline Buttons scriptedPlayerButtonsAt(Tick tick, Tick leg = 30 * ticksPerSecond) {
    Buttons held{tick / leg % 2 == 0 ? Button::Right : Button::Left, Button::Run};
    held.set(Button::Jump, tick % 50 < 25);
    held.set(Button::Attack, tick % 120 == 0);
    return held;
}

/// How many rounds would fit in a frame.
inline void reportIterationsPerFrame(benchmark::State& state) {
    state.counters["per_frame"] = {secondsPerTick, benchmark::Counter::kIsIterationInvariantRate};
}

} // namespace ledgehound
