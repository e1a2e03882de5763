#include "fixtures.hpp"

#include <ledgehound/app/game/game.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/sim/room/crowds.hpp>

#include <SDL_hints.h>
#include <SDL_render.h>

#include <cstdlib>
#include <ctime>

namespace ledgehound {
namespace {

void useSoftwareRenderer() {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    if (std::getenv("DISPLAY") == nullptr) SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
}

/// Unlike the wall clock, it leaves out the time that other programs have the processor.
double threadProcessorSeconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

/// Whole frames of 1280 × 720 on SDL's software renderer: a tick, the picture, and handing it to the display, if there
/// is one. The player runs through the room, so new ground keeps coming into view.
void drawFrames(benchmark::State& state, const std::string& room, std::optional<LayoutPreset> layout) {
    useSoftwareRenderer();
    Diagnostics diagnostics;
    PreparedLaunch launch = prepareLaunch({.room = room, .god = true}, diagnostics).value();
    launch.script.emplace();
    for (Tick tick = 0; tick < state.max_iterations; ++tick)
        launch.script->buttons[tick] = scriptedPlayerButtonsAt(tick);
    CampaignSession campaign{{launch.roomFile, launch.roomOptions}, {{}, true}};
    Window window{"Ledgehound", false};
    if (!window.isOpen()) return state.SkipWithError("cannot open a window");
    Game game{window, launch.content, launch.setup, false};
    game.startCampaign(launch, campaign);
    if (layout) {
        game.overlay().toggle();
        game.overlay().applyLayout(*layout);
    }
    game.frame(secondsPerTick);

    Stopwatch watch;
    std::vector<double> threadSeconds;
    for ([[maybe_unused]] auto round : state) {
        const double before = threadProcessorSeconds();
        watch.time([&] {
            game.frame(secondsPerTick);
            window.present();
        });
        threadSeconds.push_back(threadProcessorSeconds() - before);
    }
    std::ranges::sort(threadSeconds);
    state.counters["p99_thread_ms"] = 1000 * threadSeconds[threadSeconds.size() * 99 / 100];
    state.counters["p99_ms"] = 1000 * watch.percentile99();
    reportIterationsPerFrame(state);
}

void halfAMinute(benchmark::internal::Benchmark* run) {
    run->Iterations(std::int64_t{30} * ticksPerSecond)->Unit(benchmark::kMillisecond)->UseRealTime();
}

bool registerEveryShippedRoom() noexcept {
    Diagnostics diagnostics;
    for (const std::filesystem::path& file : listFolder(builtInDataFolder() / "rooms", diagnostics)) {
        if (lowercaseExtension(file) != ".toml") continue;
        const std::string room = file.stem().string();
        benchmark::RegisterBenchmark(("drawFrames/" + room).c_str(), drawFrames, room, std::nullopt)
            ->Apply(halfAMinute);
    }
    return true;
}
[[maybe_unused]] const bool areShippedRoomsRegistered = registerEveryShippedRoom();
BENCHMARK_CAPTURE(drawFrames, test_room_overlay, "test_room", LayoutPreset::Play)->Apply(halfAMinute);
BENCHMARK_CAPTURE(drawFrames, arena_overlay, "arena", LayoutPreset::Play)->Apply(halfAMinute);
BENCHMARK_CAPTURE(drawFrames, layout_attacks, "arena", LayoutPreset::Attacks)->Apply(halfAMinute);
BENCHMARK_CAPTURE(drawFrames, layout_trees, "arena", LayoutPreset::Trees)->Apply(halfAMinute);
BENCHMARK_CAPTURE(drawFrames, layout_rooms, "test_room", LayoutPreset::Rooms)->Apply(halfAMinute);
BENCHMARK_CAPTURE(drawFrames, layout_lab, "test_room", LayoutPreset::Lab)->Apply(halfAMinute);
BENCHMARK_CAPTURE(drawFrames, horde_overlay, "horde", LayoutPreset::Play)->Apply(halfAMinute);

enum class HordeLayout : std::uint8_t { OnFloors, Bunched, Everywhere };

/// The horde room, with all its hunters running in `view`.
Simulation hordeIn(const Box& view, HordeLayout layout) {
    Diagnostics diagnostics;
    const Content content = prepareLaunch({.room = "horde"}, diagnostics).value().content;
    State state = Simulation{content, {.playerAt = Vec2{view.centre().x, 5}}}.state();
    const Box area =
        layout == HordeLayout::Bunched ? Box::fromCentre(state.player.body.position, {4, 1}) : view.expanded(-1);
    const CrowdDef crowd{.count = static_cast<int>(state.enemies.size()), .from = area.min, .to = area.max};
    const std::vector<Vec2> places =
        computeCrowdPositions(crowd, state.enemies.front().body.size, content.atlas().terrain());
    Random random{1};
    for (std::size_t index = 0; index < places.size(); ++index) {
        Enemy& enemy = state.enemies[index];
        enemy.body.position = places[index];
        if (layout == HordeLayout::Everywhere) enemy.body.position.y = random.between(area.min.y, area.max.y);
        enemy.body.velocity.x = 5 * sign(enemy.facing);
        enemy.previousPosition = enemy.body.position;
    }
    return {content, state};
}

/// The whole picture of a paused horde, in processor time. The peer is the empty room, and then one copy of a sprite
/// for each hunter, with no shadow, health or mark.
void drawHorde(benchmark::State& state, HordeLayout layout) {
    useSoftwareRenderer();
    Window window{"Ledgehound", false};
    if (!window.isOpen()) return state.SkipWithError("cannot open a window");
    const Camera camera{{32, 7}, 60, {{}, window.size()}};
    const Simulation horde = hordeIn(camera.visibleArea(), layout);
    const Simulation empty{horde.content(), {.placed = false, .playerAt = horde.state().player.body.position}};
    AssetLocator assets{{builtInAssetsFolder()}};
    SceneRenderer scene{window.renderer(), &assets};
    scene.updateCamera(horde, camera.viewport, 1, 0);
    scene.setCamera(camera);

    SpriteSheetCache sheetCache{&assets};
    SpriteRenderer sprites;
    const auto drawSingly = [&] {
        scene.draw(empty, 1);
        const DrawContext screen{window.renderer(), camera};
        for (const Enemy& enemy : horde.state().enemies) {
            const ActorSkin skin = sheetCache.getSkin(horde.content(), enemy.kind);
            sprites.draw(screen, skin, computePlayhead(*skin.sheet, computeAnimState(horde, enemy), 0).frame(),
                         {.size = enemy.body.size, .facing = enemy.facing}, {.alpha = 0}, enemy.body.position);
        }
        SDL_RenderFlush(window.renderer());
        return scene.drawCallCount() + screen.drawCallCount();
    };
    drawSingly();
    const std::clock_t peerStart = std::clock();
    state.counters["peer_draw_calls"] = drawSingly();
    const double peerSeconds = static_cast<double>(std::clock() - peerStart) / CLOCKS_PER_SEC;

    scene.draw(horde, 1);
    for ([[maybe_unused]] auto round : state) scene.draw(horde, 1);
    state.counters["draw_calls"] = scene.drawCallCount();
    state.counters["peer_ms"] = 1000 * peerSeconds;
    state.counters["times_as_fast"] = {peerSeconds, benchmark::Counter::kIsIterationInvariantRate};
    reportIterationsPerFrame(state);
}
BENCHMARK_CAPTURE(drawHorde, on_floors, HordeLayout::OnFloors)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drawHorde, bunched, HordeLayout::Bunched)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drawHorde, everywhere, HordeLayout::Everywhere)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehound
