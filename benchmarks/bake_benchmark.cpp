#include "fixtures.hpp"

namespace ledgehound {
namespace {

AgentParams hunter() { return testRoom().kind(testRoom().data().findEnemy("hunter")).profile; }

void bakeTestRoom(benchmark::State& state) {
    const auto terrain = std::make_shared<const Terrain>(testRoom().room().terrain);
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(NavMesh{terrain, hunter()});
    reportIterationsPerFrame(state);
}
BENCHMARK(bakeTestRoom)->Unit(benchmark::kMillisecond)->UseRealTime();

/// From tiles to a finished graph. Returns how many links it has.
double bake(const TerrainDef& def) {
    return static_cast<double>(NavMesh{std::make_shared<const Terrain>(def), hunter()}.links().size());
}

void bakeLevel(benchmark::State& state) {
    const TerrainDef def = makeLargeLevel();
    for ([[maybe_unused]] auto round : state) state.counters["links"] = bake(def);
    reportIterationsPerFrame(state);
}
BENCHMARK(bakeLevel)->Unit(benchmark::kMillisecond)->UseRealTime();

/// Ten times the area. It alternates with ten bakes of the level above, so that a busy machine slows both alike.
void growBake(benchmark::State& state) {
    const TerrainDef usual = makeLargeLevel();
    const TerrainDef vast = makeLargeLevel(1265, 316);
    Stopwatch usualWatch;
    Stopwatch vastWatch;
    for ([[maybe_unused]] auto round : state) {
        for (int count = 0; count < 10; ++count) usualWatch.time([&] { bake(usual); });
        vastWatch.time([&] { state.counters["links"] = bake(vast); });
        state.SetIterationTime(vastWatch.last());
    }
    state.counters["x_time"] = vastWatch.mean() / usualWatch.mean();
}
BENCHMARK(growBake)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(8);

enum class Change : std::uint8_t { Tile, Door };

/// One change at a new place each time, from the edit to a finished graph.
void rebakeLevel(benchmark::State& state, Change change) {
    const TerrainDef def = makeLargeLevel();
    const NavMesh before{std::make_shared<const Terrain>(def), hunter()};
    Random random{2};
    double regions = 0;
    for ([[maybe_unused]] auto round : state) {
        const int x = random.intBetween(0, def.width - 1);
        const int y = random.intBetween(0, def.height - 1);
        const Vec2 corner{static_cast<double>(x), static_cast<double>(y)};
        TerrainDef edited = def;
        std::vector<Box> doors;
        if (change == Change::Tile)
            edited.set(x, y, def.at(x, y) == Tile::Solid ? Tile::Empty : Tile::Solid);
        else
            doors.push_back({corner, corner + Vec2{1, 3}});
        const NavMesh after{std::make_shared<const Terrain>(edited, doors, &before.terrain()), hunter(), &before};
        regions += static_cast<double>(after.bakedRegionCount());
    }
    state.counters["regions"] = {regions, benchmark::Counter::kAvgIterations};
    reportIterationsPerFrame(state);
}
BENCHMARK_CAPTURE(rebakeLevel, tile, Change::Tile)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(rebakeLevel, door, Change::Door)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace ledgehound
