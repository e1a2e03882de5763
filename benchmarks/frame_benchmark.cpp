#include "fixtures.hpp"

#include <ledgehound/app/play/game.hpp>

#include <SDL_hints.h>

#include <cstdlib>

namespace ledgehound {
namespace {

enum class Shown : std::uint8_t { Game, Overlay };

/// Whole frames of 1280 × 720 on SDL's software renderer: a tick, the picture, and handing it to the display, if there
/// is one. The player runs through the room, so new ground keeps coming into view.
void drawFrames(benchmark::State& state, const char* room, Shown shown) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    if (std::getenv("DISPLAY") == nullptr) SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    Diagnostics diagnostics;
    Launch launch = prepareLaunch({.room = room, .god = true}, diagnostics).value();
    launch.script.emplace();
    for (Tick tick = 0; tick < state.max_iterations; ++tick) launch.script->buttons[tick] = raiderAt(tick);
    Travels travels{{launch.roomFile, launch.roomOptions}, {{}, true}};
    Window window{"Ledgehound", false};
    if (!window.open()) return state.SkipWithError("cannot open a window");
    Game game{window, launch.content, launch.setup, false};
    game.travel(launch, travels);
    if (shown == Shown::Overlay) game.overlay().toggle();
    game.frame(tickSeconds);

    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        const double start = wallSeconds();
        game.frame(tickSeconds);
        window.present();
        times.push_back(wallSeconds() - start);
    }
    std::ranges::sort(times);
    state.counters["p99_ms"] = 1000 * times[times.size() * 99 / 100];
    reportFrames(state);
}

void halfAMinute(benchmark::internal::Benchmark* run) {
    run->Iterations(std::int64_t{30} * ticksPerSecond)->Unit(benchmark::kMillisecond)->UseRealTime();
}
BENCHMARK_CAPTURE(drawFrames, test_room, "test_room", Shown::Game)->Apply(halfAMinute);
BENCHMARK_CAPTURE(drawFrames, test_room_overlay, "test_room", Shown::Overlay)->Apply(halfAMinute);
BENCHMARK_CAPTURE(drawFrames, forest, "run_2", Shown::Game)->Apply(halfAMinute);
BENCHMARK_CAPTURE(drawFrames, arena_overlay, "arena", Shown::Overlay)->Apply(halfAMinute);

} // namespace
} // namespace ledgehound
