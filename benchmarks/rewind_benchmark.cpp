#include "fixtures.hpp"

#include <ledgehound/sim/history/what_if.hpp>

namespace ledgehound {
namespace {

/// Five minutes of running through the test room and back.
History& playedHistory() {
    static History history = [] {
        History played{testRoom(), Setup{.god = true}};
        for (Tick tick = 0; tick < 300 * ticksPerSecond; ++tick) played.step(scriptedPlayerButtonsAt(tick));
        return played;
    }();
    return history;
}

void scrub(benchmark::State& state) {
    History& history = playedHistory();
    Random random{1};
    for ([[maybe_unused]] auto round : state) history.seek(random.intBetween(0, history.lastTick()));
    state.counters["snapshot_MB"] = static_cast<double>(history.snapshotBytes()) / 1e6;
    reportIterationsPerFrame(state);
}
BENCHMARK(scrub)->Unit(benchmark::kMillisecond)->UseRealTime();

/// One frame of a drag: a new value, the tick shown under it, and three seconds run both ways.
void whatIfThreeSeconds(benchmark::State& state) {
    History& history = playedHistory();
    Random random{1};
    for ([[maybe_unused]] auto round : state) {
        history.seek(random.intBetween(0, history.lastTick()));
        Data data = testRoom().data();
        data.enemies[data.findEnemy("hunter").index()].abilities.front().params.windup = random.between(0.3, 1);
        const Content edited = testRoom().withData(std::move(data));
        history.preview(edited);
        benchmark::DoNotOptimize(simulateWhatIf(history, edited, 3 * ticksPerSecond));
    }
    reportIterationsPerFrame(state);
}
BENCHMARK(whatIfThreeSeconds)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace ledgehound
