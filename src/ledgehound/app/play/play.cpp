#include <ledgehound/app/play/game.hpp>
#include <ledgehound/app/play/play.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/folders.hpp>

#include <SDL_error.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace ledgehound {
namespace {

int fail(const std::string& where, std::string_view what) {
    Diagnostics diagnostics;
    diagnostics.error({where}, fmt::format("{}: {}", what, SDL_GetError()));
    return report(diagnostics);
}

/// False, and reported, if nobody could see it.
bool isUsable(const Window& window, bool live) {
    if (!window.open()) return fail("play", "cannot open a window") == exitSuccess;
    if (!live || !Window::fellBackOffScreen()) return true;
    logError("there is no display to open a window on; 'ledgehound sim', 'replay --verify' and "
             "'play --frames N --screenshot F.png' need none");
    return false;
}

SettingsFile settingsFor(bool live) {
    const auto folder = live ? userConfigFolder() : std::nullopt;
    if (!folder) return {};
    Diagnostics diagnostics;
    SettingsFile settings{*folder / "settings.toml", diagnostics};
    report(diagnostics);
    return settings;
}

/// Runs the game until it is closed, or its frames are counted. `Options` are those of either command.
template <class Options>
int run(Window& window, Game& game, const Options& options, const std::optional<std::filesystem::path>& film = {}) {
    if (options.overlay) game.overlay().toggle();
    // A counted frame is exactly one tick, so that the same command always gives the same picture.
    const bool counted = options.frames.has_value();
    double before = wallSeconds();
    for (std::int64_t frame = 1;; ++frame) {
        const double now = wallSeconds();
        game.frame(counted ? tickSeconds : now - before);
        before = now;
        if (film && !window.savePng(*film / fmt::format("{:06}.png", frame)))
            return fail(film->string(), "cannot save a frame");
        if (game.closed() || (counted && frame >= *options.frames)) break;
        window.present();
    }
    const State& state = game.bench().simulation().state();
    spdlog::debug("ended at tick {} with hash {}", state.tick, hashOf(state));
    const bool saved = game.quit();
    if (options.screenshot && !window.savePng(*options.screenshot))
        return fail(options.screenshot->string(), "cannot save the screenshot");
    return saved ? exitSuccess : exitBadInput;
}

int record(Bench& bench, const std::filesystem::path& file) {
    Replay replay{bench.takeEnded()};
    replay.runs.push_back(bench.history().recording());
    Diagnostics diagnostics;
    writeReplay(file, replay, diagnostics);
    return report(diagnostics);
}

} // namespace

int play(const PlayOptions& options) {
    Diagnostics diagnostics;
    SaveSlot slot{options.save, options.frames || options.launch.input};
    std::optional<Save> past = slot.load(diagnostics);
    LaunchOptions wanted = options.launch;
    wanted.room = options.room.value_or(past ? std::filesystem::path{past->room} : wanted.room);
    std::optional<Launch> launch = diagnostics.failed() ? std::nullopt : prepareLaunch(wanted, diagnostics);
    const int status = report(diagnostics);
    if (!launch) return status;

    if (past) past->difficulty = wanted.difficulty.value_or(past->difficulty);
    const Journey journey{launch->roomFile, launch->roomOptions, std::move(past)};
    launch->setup = journey.resumed(launch->content, launch->setup);
    Travels travels{journey, slot};

    SettingsFile settings = settingsFor(!options.frames);
    Window window(titleOf(launch->content.room()), !options.frames, settings.stored().windowSize);
    if (!isUsable(window, !options.frames)) return exitBadInput;
    Game game{window, launch->content, launch->setup, !options.frames, std::move(settings)};
    game.travel(*launch, travels);
    if (options.record) game.bench().keepEnded();
    const int played = run(window, game, options);
    return std::max(played, options.record ? record(game.bench(), *options.record) : exitSuccess);
}

int showReplay(const ReplayOptions& given) {
    ReplayOptions options = given;
    Diagnostics diagnostics;
    const auto replay = loadReplay(options.file, diagnostics);
    const int status = report(diagnostics);
    if (!replay) return status;

    if (std::error_code toldLater; options.film) {
        std::filesystem::create_directories(*options.film, toldLater);
        int ticks = 0;
        for (const Recording& run : replay->runs) ticks += run.length();
        options.frames = options.frames.value_or(ticks);
    }
    const Recording& first = replay->runs.front();
    SettingsFile settings = settingsFor(!options.frames);
    Window window(titleOf(first.start.room()), !options.frames, settings.stored().windowSize);
    if (!isUsable(window, !options.frames)) return exitBadInput;
    Game game{window, first.start.content(), first.setup, !options.frames, std::move(settings)};
    game.screen(*replay);
    return run(window, game, options, options.film);
}

} // namespace ledgehound
