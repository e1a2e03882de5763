#include "fixtures.hpp"

namespace ledgehound {
namespace {

void simulateTestRoom(benchmark::State& state) {
    constexpr Tick ticks = 60 * ticksPerSecond;
    for ([[maybe_unused]] auto round : state) {
        Simulation simulation{testRoom(), Setup{.god = true}};
        for (Tick tick = 0; tick < ticks; ++tick) {
            simulation.step(scriptedPlayerButtonsAt(tick));
            benchmark::DoNotOptimize(simulation.takeEvents());
        }
    }
    state.counters["x_real_time"] = {secondsIn(ticks), benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(simulateTestRoom)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace ledgehound
