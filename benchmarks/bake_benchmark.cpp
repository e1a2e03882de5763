#include "fixtures.hpp"

#include <ledgehound/nav/query/route_diagnosis.hpp>
#include <ledgehound/nav/route.hpp>
#include <ledgehound/sim/room/prebake.hpp>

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

/// With an air jump and a wall jump, alternately with the plain bake.
void bakeLevelWithAirMoves(benchmark::State& state) {
    const TerrainDef def = makeLargeLevel();
    AgentParams profile = hunter();
    profile.airJumps = 1;
    profile.airJumpHeight = 2.4;
    profile.wallJump = {8, 2.6};
    Stopwatch plainWatch;
    Stopwatch watch;
    for ([[maybe_unused]] auto round : state) {
        plainWatch.time([&] { bake(def); });
        watch.time([&] {
            state.counters["links"] =
                static_cast<double>(NavMesh{std::make_shared<const Terrain>(def), profile}.links().size());
        });
        state.SetIterationTime(watch.last());
    }
    state.counters["x_plain"] = watch.mean() / plainWatch.mean();
}
BENCHMARK(bakeLevelWithAirMoves)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(5);

/// Between random floors that have no route, alternately with a bake.
void whyNot(benchmark::State& state) {
    const RoomDef room{.terrain = makeLargeLevel()};
    const Data& data = testRoom().data();
    const NavMesh mesh{std::make_shared<const Terrain>(room.terrain), hunter()};
    Random random{3};
    const auto somewhere = [&] {
        const Surface& surface = mesh.surfaces()[static_cast<std::size_t>(
            random.intBetween(0, static_cast<int>(mesh.surfaces().size()) - 1))];
        return surface.at(surface.extent().middle());
    };
    Stopwatch bakeWatch;
    Stopwatch watch;
    double slowest = 0;
    for ([[maybe_unused]] auto round : state) {
        RouteQuery query{room, {}, data.enemy(data.findEnemy("hunter")), data.game};
        do {
            query.from = somewhere();
            query.to = somewhere();
        } while (std::holds_alternative<Route>(findRoute(mesh, query.from, query.to)));
        bakeWatch.time([&] { bake(room.terrain); });
        watch.time([&] { benchmark::DoNotOptimize(diagnoseRoute(query, mesh.terrain())); });
        slowest = std::max(slowest, watch.last());
        state.SetIterationTime(watch.last());
    }
    state.counters["slowest"] = slowest;
    state.counters["x_bake"] = watch.mean() / bakeWatch.mean();
}
BENCHMARK(whyNot)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(20);

/// The slowest tick of a fight on the large level in which the hunter is slowed, with and without a prebake.
void firstSlow(benchmark::State& state) {
    Data data = testRoom().data();
    data.player.abilities[0].params.payload.status = {.kind = StatusKind::Slow, .strength = 0.4};
    const auto slowestTick = [&](bool prebakes) {
        const Content content{data, {.terrain = makeLargeLevel()}};
        const Vec2 start = findPlayerStart(content);
        Simulation simulation{content, {.spawns = {{.id = "hunter", .at = start}}, .god = true}};
        if (prebakes) prebakeNavMeshes(content, {"hunter"}, {}, [] { return false; });
        simulation.step();
        Stopwatch watch;
        double slowest = 0;
        for (Tick tick = 0; tick < 5 * ticksPerSecond; ++tick) {
            watch.time([&] { simulation.step(tick % 60 == 0 ? Buttons{Button::Attack} : Buttons{}); });
            slowest = std::max(slowest, watch.last());
        }
        return slowest;
    };
    for ([[maybe_unused]] auto round : state) {
        const double seconds = slowestTick(true);
        state.counters["x_without_prebake"] = slowestTick(false) / seconds;
        state.SetIterationTime(seconds);
    }
}
BENCHMARK(firstSlow)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(3);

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
