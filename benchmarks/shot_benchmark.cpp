#include "fixtures.hpp"

#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/toml/read_table.hpp>

namespace ledgehound {
namespace {

constexpr Tick shotLifetimeTicks = 10 * ticksPerSecond;
/// Each keeps 500 shots in the air, of which a fifth home.
constexpr std::string_view casterText = R"(
move.kind = "still"
shot = [{ id = "plain", speed = 4, lifetime = 10, terrain = "bounce", pierce = true },
        { id = "homing", speed = 4, lifetime = 10, terrain = "bounce", pierce = true, homing = 60 }]
reaction = [{ on = "timer", every = 0.5, emit = [{ shot = "plain", count = 20, spread = 360 },
                                                 { shot = "homing", count = 5, spread = 360 }] }]
)";

/// Shots that bounce about the large level.
Simulation makeShotStorm(std::int64_t casters) {
    const LargeLevelFixture& level = largeLevelFixture();
    Data data = level.content.data();
    Diagnostics diagnostics;
    SourceMap origins;
    TomlTableReader{"caster", {}, origins, diagnostics}.read(describe(data.enemies.emplace_back(EnemyDef{"caster"})),
                                                             parseToml(casterText, "caster", diagnostics).value());
    Simulation simulation{
        level.content.withData(data),
        makeHordeSetup(level.places(casters), std::array<std::string_view, 1>{"caster"}, level.middle)};
    for (Tick tick = 0; tick < shotLifetimeTicks; ++tick) {
        simulation.step();
        simulation.takeEvents();
    }
    return simulation;
}

/// 20,000 live shots, alternated with a tenth as many.
void tickShots(benchmark::State& state) {
    Simulation many = makeShotStorm(40);
    Simulation few = makeShotStorm(4);
    Stopwatch manyWatch;
    Stopwatch fewWatch;
    const auto step = [](Simulation& simulation) {
        simulation.step();
        benchmark::DoNotOptimize(simulation.takeEvents());
    };
    for ([[maybe_unused]] auto round : state) {
        manyWatch.time([&] { step(many); });
        fewWatch.time([&] { step(few); });
        state.SetIterationTime(manyWatch.last());
    }
    state.counters["shots"] = static_cast<double>(many.state().projectiles.size());
    state.counters["x_time"] = manyWatch.mean() / fewWatch.mean();
    state.counters["of_frame"] = manyWatch.mean() / secondsPerTick;
}
BENCHMARK(tickShots)->Iterations(shotLifetimeTicks)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehound
