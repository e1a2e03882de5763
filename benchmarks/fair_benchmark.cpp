#include "fixtures.hpp"

#include <ledgehound/lab/fair/fairness.hpp>

namespace ledgehound {
namespace {

void fair(benchmark::State& state, std::string_view enemy, const FairnessOptions& options) {
    const Data& data = testRoom().data();
    for ([[maybe_unused]] auto round : state) {
        LabJob job;
        benchmark::DoNotOptimize(analyzeFairness(data, {}, data.findEnemy(enemy), options, job));
    }
}

void onEveryCore(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

/// Six low waves, 1.5 s apart, each of which must be jumped.
void fairSixWaves(benchmark::State& state) {
    Data data = testRoom().data();
    EnemyDef& enemy = data.enemies.emplace_back(EnemyDef{.id = "waves",
                                                         .move = {LocomotionKind::Still},
                                                         .senses = {40},
                                                         .brain = {.engagement = EngagementMode::ApproachAttack}});
    enemy.health.hp = 12;
    enemy.abilities.push_back({.id = "waves",
                               .params = {.effect = AbilityEffect::Shockwave,
                                          .triggerRange = {.radius = 8, .maxHeightGap = 0.3},
                                          .windup = 1,
                                          .active = 9,
                                          .speed = 10,
                                          .distance = 60,
                                          .shot = {.waveHeight = 0.4, .bothWays = true},
                                          .hits = 6,
                                          .superArmor = true}});
    for ([[maybe_unused]] auto round : state) {
        LabJob job;
        benchmark::DoNotOptimize(analyzeFairness(data, {}, data.findEnemy("waves"), {}, job));
    }
}

BENCHMARK(fairSixWaves)->Apply(onEveryCore);
BENCHMARK_CAPTURE(fair, hunter, "hunter", FairnessOptions{})->Apply(onEveryCore);
BENCHMARK_CAPTURE(fair, hunter_first_answer, "hunter", FairnessOptions{}.forFirstAnswer())->Apply(onEveryCore);
BENCHMARK_CAPTURE(fair, warden, "warden", FairnessOptions{})->Apply(onEveryCore);

} // namespace
} // namespace ledgehound
