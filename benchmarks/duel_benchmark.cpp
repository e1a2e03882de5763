#include "fixtures.hpp"

#include <ledgehound/lab/duel/duel.hpp>

namespace ledgehound {
namespace {

/// `share_of_budget` is the time taken, over the ten seconds that a designer will wait.
void fightAThousandDuels(benchmark::State& state) {
    constexpr double budgetSeconds = 10;
    const Data& data = testRoom().data();
    const ArchetypeId hunter = data.findEnemy("hunter");
    const Content content{data, makeDuelArena(data, {hunter})};
    for ([[maybe_unused]] auto round : state) {
        LabJob job;
        state.counters["win_rate"] = runDuels(content, {hunter}, {.runs = 1000}, job).value().stats.winRate();
    }
    state.counters["share_of_budget"] = {budgetSeconds,
                                         benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}
BENCHMARK(fightAThousandDuels)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();

} // namespace
} // namespace ledgehound
