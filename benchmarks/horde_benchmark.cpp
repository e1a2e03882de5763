#include "box2d_reference.hpp"
#include "fixtures.hpp"
#include "growth.hpp"

#include <tbb/global_control.h>

namespace ledgehound {
namespace {

constexpr std::int64_t fullHorde = 10'000;
constexpr Tick ticks = 20 * ticksPerSecond;
/// How far from the player the hunters start.
constexpr double spread = 400;
constexpr double bunched = 5;

/// Hunters after a player who runs to and fro, jumps and slashes.
class HordeChase {
public:
    HordeChase(std::int64_t hunters, double radius)
        : simulation_(largeLevelFixture().content,
                      makeHordeSetup(largeLevelFixture().places(hunters, radius),
                                     std::array<std::string_view, 1>{"hunter"}, largeLevelFixture().middle)) {}

    void step() {
        const State& state = simulation_.state();
        const Buttons held = scriptedPlayerButtonsAt(state.tick, 4 * ticksPerSecond);
        watch.time([&] {
            simulation_.step(held);
            benchmark::DoNotOptimize(simulation_.takeEvents());
        });
        travelled_ += distance(state.player.body.position, state.player.previousPosition);
    }

    /// Shows that the work was really done.
    void report(benchmark::State& state) const {
        const State& end = simulation_.state();
        state.counters["engaged"] = static_cast<double>(std::ranges::count_if(end.enemies, &Enemy::engaged));
        state.counters["player_speed"] = travelled_ / secondsIn(end.tick);
        state.counters["p99_ms"] = 1000 * watch.percentile99();
    }

    Stopwatch watch;

private:
    Simulation simulation_;
    double travelled_ = 0;
};

/// Boxes that run and jump, spread over the level. They have the settings under which Box2D is quickest: they do not
/// turn, pass through each other, and have no continuous collision.
class Box2dHorde {
public:
    explicit Box2dHorde(std::int64_t count) {
        world_.SetContinuousPhysics(false);
        addTerrainToBox2d(world_, largeLevelFixture().mesh->terrain(),
                          wallMaterials | TerrainMaterials{TerrainMaterial::OneWay});
        const b2Vec2 half = toBox2d(profile_.size / 2);
        b2PolygonShape shape;
        shape.SetAsBox(half.x, half.y);
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.filter.groupIndex = -1;
        b2BodyDef def;
        def.type = b2_dynamicBody;
        def.fixedRotation = true;
        for (const Vec2 place : largeLevelFixture().places(count)) {
            def.position = toBox2d(place + Vec2{0, profile_.size.y / 2});
            bodies_.emplace_back(world_.CreateBody(&def))->CreateFixture(&fixture);
        }
    }

    /// Only `Step` is timed, and not the steering.
    void step() {
        Tick phase = tick_++;
        for (b2Body* const body : bodies_) {
            const double way = ++phase / ticksPerSecond % 2 == 0 ? 1 : -1;
            const bool jumps = phase % 120 == 0 && std::abs(body->GetLinearVelocity().y) < 0.01F;
            const double rise =
                jumps ? jumpSpeedForHeight(2, profile_.motorParams.gravity) : body->GetLinearVelocity().y;
            body->SetLinearVelocity(toBox2d({way * profile_.speed, rise}));
        }
        watch.time([&] { world_.Step(static_cast<float>(secondsPerTick), 8, 3); });
    }

    Stopwatch watch;

private:
    AgentParams profile_ = largeLevelFixture().mesh->profile();
    b2World world_{toBox2d({0, -profile_.motorParams.gravity})};
    std::vector<b2Body*> bodies_;
    Tick tick_ = 0;
};

/// The argument is the number of threads.
void tickHorde(benchmark::State& state, double radius) {
    const tbb::global_control threads{tbb::global_control::max_allowed_parallelism,
                                      static_cast<std::size_t>(state.range(0))};
    HordeChase chase{fullHorde, radius};
    for ([[maybe_unused]] auto round : state) {
        chase.step();
        state.SetIterationTime(chase.watch.last());
    }
    // Not alternated with ours, since each would evict the other's data from the CPU caches.
    Box2dHorde peer{fullHorde};
    for (Tick tick = 0; tick < ticks / 10; ++tick) peer.step();
    chase.report(state);
    state.counters["peer_ms"] = 1000 * peer.watch.mean();
    state.counters["x_peer"] = peer.watch.mean() / chase.watch.mean();
}

void overTheHunt(benchmark::internal::Benchmark* run) {
    run->Iterations(ticks)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(tickHorde, spread, spread)->Arg(1)->Arg(2)->Apply(overTheHunt);
BENCHMARK_CAPTURE(tickHorde, bunched, bunched)->Arg(1)->Arg(2)->Apply(overTheHunt);

/// From a tenth of the horde to all of it. The memory is the run's own, without the level and its mesh.
void growHorde(benchmark::State& state) {
    largeLevelFixture();
    const double idle = heapBytesInUse();
    HordeChase few{fullHorde / 10, spread};
    for (Tick tick = 0; tick < ticks; ++tick) few.step();
    const double fewBytes = heapBytesInUse() - idle;

    HordeChase many{fullHorde, spread};
    for ([[maybe_unused]] auto round : state) {
        many.step();
        state.SetIterationTime(many.watch.last());
    }
    const double manyBytes = heapBytesInUse() - idle - fewBytes;
    state.counters["x_time"] = many.watch.mean() / few.watch.mean();
    state.counters["megabytes"] = manyBytes / 1e6;
    if (fewBytes > 0) state.counters["x_memory"] = manyBytes / fewBytes;
}
BENCHMARK(growHorde)->Apply(overTheHunt);

} // namespace
} // namespace ledgehound
