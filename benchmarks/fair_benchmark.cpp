#include "fixtures.hpp"

#include <ledgehound/lab/fair.hpp>

namespace ledgehound {
namespace {

void fair(benchmark::State& state, std::string_view enemy, const FairOptions& options) {
    const Data& data = testRoom().data();
    for ([[maybe_unused]] auto round : state) {
        LabJob job;
        benchmark::DoNotOptimize(studyFairness(data, data.findEnemy(enemy), options, job));
    }
}

void onEveryCore(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

/// What the overlay asks for while a slider is dragged.
constexpr FairOptions live{.places = 9, .witnesses = false};

BENCHMARK_CAPTURE(fair, hunter, "hunter", FairOptions{})->Apply(onEveryCore);
BENCHMARK_CAPTURE(fair, hunter_live, "hunter", live)->Apply(onEveryCore);
BENCHMARK_CAPTURE(fair, warden, "warden", FairOptions{})->Apply(onEveryCore);

} // namespace
} // namespace ledgehound
