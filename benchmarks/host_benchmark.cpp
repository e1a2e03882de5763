#include "fixtures.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/io/replay/replay_file.hpp>

#include <ledgehound.h>
#include <tbb/global_control.h>

namespace ledgehound {
namespace {

constexpr std::int32_t hostedEnemies = 1000;
constexpr Tick hostedTicks = 20 * ticksPerSecond;

/// Hunters in the large level, after a target that runs to and fro, all through the C interface.
class HostedChase {
public:
    explicit HostedChase(bool records) {
        folder_.write("game.toml", "max_active = 0");
        folder_.write("enemies/hunter.toml", "[senses]\nchase_radius = 1000\nlose_radius = 1000\nneeds_sight = false");
        const TerrainDef& level = largeLevelFixture().content.room().terrain;
        std::vector<std::uint8_t> tiles;
        for (const Tile tile : level.tiles) tiles.push_back(static_cast<std::uint8_t>(tile));
        const lh_terrain terrain{level.width, level.height, tiles.data()};
        const std::string data = folder_.path().string();
        const lh_options options{.data_folder = data.c_str(), .record = records ? 1 : 0};
        lh_create(LH_INTERFACE_VERSION, &world_);
        require(lh_open_terrain(world_, &options, &terrain));
        for (const Vec2 place : largeLevelFixture().places(hostedEnemies))
            require(lh_spawn(world_, "hunter", {static_cast<float>(place.x), static_cast<float>(place.y)}, 1, nullptr));
    }
    ~HostedChase() { lh_destroy(world_); }
    HostedChase(const HostedChase&) = delete;
    HostedChase& operator=(const HostedChase&) = delete;

    void runFrame() {
        const Vec2 middle = largeLevelFixture().middle;
        const auto x = static_cast<float>(middle.x + 4 * std::sin(secondsIn(tick_++)));
        const auto y = static_cast<float>(middle.y);
        const lh_target player{.id = LH_PLAYER, .box = {{x - 0.3F, y}, {x + 0.3F, y + 1.4F}}};
        std::int32_t count = 0;
        require(lh_update(world_, &player, 1, secondsPerTick));
        require(lh_get_enemies(world_, enemies.data(), hostedEnemies, &count));
        require(lh_get_events(world_, events_.data(), static_cast<std::int32_t>(events_.size()), &count));
        require(lh_get_hits(world_, hits_.data(), hostedEnemies, &count));
    }

    Recording saveRecording() const {
        const std::filesystem::path file = folder_.path() / "chase.replay";
        require(lh_save_replay(world_, file.string().c_str()));
        Diagnostics diagnostics;
        return loadReplay(file, diagnostics).value().runs.at(0);
    }

    std::vector<lh_actor> enemies{hostedEnemies};

private:
    void require(lh_result result) const {
        if (result != LH_OK) throw std::runtime_error{lh_message(world_)};
    }

    TempFolder folder_;
    lh_world* world_ = nullptr;
    Tick tick_ = 0;
    std::vector<lh_event> events_{8 * hostedEnemies};
    std::vector<lh_hit> hits_{hostedEnemies};
};

/// Against the bare ticks of the very same run. The argument is the number of threads.
void runHostedFrames(benchmark::State& state) {
    const tbb::global_control threads{tbb::global_control::max_allowed_parallelism,
                                      static_cast<std::size_t>(state.range(0))};
    HostedChase recorded{true};
    for (Tick tick = 0; tick < hostedTicks; ++tick) recorded.runFrame();
    const Recording run = recorded.saveRecording();

    // The first tick bakes, and is left out of both.
    HostedChase chase{false};
    chase.runFrame();
    Simulation bare = run.begin();
    run.replayTick(bare);
    Stopwatch ours;
    Stopwatch peer;
    // They take turns by the second, so that a busy machine slows both, and each keeps its data in the CPU's caches.
    for ([[maybe_unused]] auto round : state) {
        ours.time([&] {
            for (Tick tick = 0; tick < ticksPerSecond; ++tick) chase.runFrame();
        });
        peer.time([&] {
            for (Tick tick = 0; tick < ticksPerSecond; ++tick) {
                run.replayTick(bare);
                benchmark::DoNotOptimize(bare.takeEvents());
            }
        });
        state.SetIterationTime(ours.last() / ticksPerSecond);
    }
    if (computeChecksum(bare.state()) != run.checksums.at(static_cast<std::size_t>(bare.state().tick) - 1))
        state.SkipWithError("the bare run differs");
    state.counters["engaged"] = static_cast<double>(std::ranges::count(chase.enemies, LH_PLAYER, &lh_actor::target));
    state.counters["bare_ms"] = 1000 * peer.mean() / ticksPerSecond;
    state.counters["x_bare"] = ours.mean() / peer.mean();
}
BENCHMARK(runHostedFrames)
    ->Arg(1)
    ->Arg(2)
    ->Iterations(hostedTicks / ticksPerSecond - 1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehound
