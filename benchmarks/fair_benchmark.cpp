#include "fixtures.hpp"

#include <ledgehound/lab/fair/fairness.hpp>

namespace ledgehound {
namespace {

void fair(benchmark::State& state, std::string_view enemy, const FairnessOptions& options) {
    const Data& data = testRoom().data();
    for ([[maybe_unused]] auto round : state) {
        LabJob job;
        benchmark::DoNotOptimize(analyzeFairness(data, data.findEnemy(enemy), options, job));
    }
}

void onEveryCore(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

/// What the overlay asks for while a slider is dragged.
constexpr FairnessOptions live{.samplesAcrossAttackRange = 9, .evidenceReplays = false};

BENCHMARK_CAPTURE(fair, hunter, "hunter", FairnessOptions{})->Apply(onEveryCore);
BENCHMARK_CAPTURE(fair, hunter_live, "hunter", live)->Apply(onEveryCore);
BENCHMARK_CAPTURE(fair, warden, "warden", FairnessOptions{})->Apply(onEveryCore);

} // namespace
} // namespace ledgehound
