#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/play/game.hpp>
#include <ledgehound/app/play/play.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/app/rescue.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/unread_files.hpp>
#include <ledgehound/io/unused_settings.hpp>

#include <SDL_error.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace ledgehound {
namespace {

void reportSdlError(const std::string& where, std::string_view what) {
    Diagnostics diagnostics;
    diagnostics.error({where}, fmt::format("{}: {}", what, SDL_GetError()));
    reportAll(diagnostics);
}

/// False, and reported, if nobody could see it.
bool isUsable(const Window& window, bool live) {
    if (!window.open()) {
        reportSdlError("play", "cannot open a window");
        return false;
    }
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
    reportAll(diagnostics);
    return settings;
}

/// Opens a game in a window, and returns the exit status that `use` gives for them.
template <class Use> int withGame(const Content& content, const Setup& setup, bool live, Use use) {
    // The first bakes may be slow, and until they are over an interrupt can lose nothing. The content keeps them.
    Simulation{content, setup}.step();
    const InterruptsPutOff putOff;
    SettingsFile settings = settingsFor(live);
    Window window(titleOf(content.room()), live, settings.stored().windowSize);
    if (!isUsable(window, live)) return exitBadInput;
    Game game{window, content, setup, live, std::move(settings)};

    return use(window, game);
}

bool saveFrame(const Window& window, const std::filesystem::path& film, std::int64_t frame) {
    const std::filesystem::path file = film / fmt::format("{:06}.png", frame);
    if (Diagnostics diagnostics; !mayWriteWithin(file, film, diagnostics)) {
        reportAll(diagnostics);
        return false;
    }
    if (window.savePng(file)) return true;
    reportSdlError(file.string(), "cannot save a frame");
    return false;
}

/// Runs the game until it is closed or interrupted, or its frames are counted. `Options` are those of either command.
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
        if (film && !saveFrame(window, *film, frame)) return exitBadInput;
        if (game.closed() || interrupted() || (counted && frame >= *options.frames)) break;
        window.present();
    }
    const State& state = game.bench().simulation().state();
    spdlog::debug("ended at tick {} with hash {}", state.tick, hashOf(state));
    if (interrupted() && !counted) {
        logInfo(game.hasUnsavedEdits() ? "interrupted: quitting, and keeping the unsaved edits for the next start"
                                       : "interrupted: quitting");
        forgetInterrupt();
    }
    // It would not be the picture that was asked for.
    if (options.screenshot && !interrupted() && !window.savePng(*options.screenshot)) {
        reportSdlError(options.screenshot->string(), "cannot save the screenshot");
        return exitBadInput;
    }
    return exitSuccess;
}

int saveJourney(Game& game, const Travels& travels) {
    if (game.quit()) return exitSuccess;
    rescue("the save", ".toml", [&](const std::filesystem::path& file, Diagnostics& diagnostics) {
        return writeSave(file, travels.progress(game.journeyRun()), diagnostics);
    });
    return exitBadInput;
}

int record(Bench& bench, const std::filesystem::path& file) {
    Replay replay{bench.takeEnded()};
    replay.runs.push_back(bench.history().recording());
    const auto write = [&](const std::filesystem::path& to, Diagnostics& found) {
        return writeReplay(to, replay, found);
    };
    Diagnostics diagnostics;
    if (write(file, diagnostics)) return exitSuccess;
    reportAll(diagnostics);
    rescue("the recording", ".replay", write);
    return exitBadInput;
}

} // namespace

int play(const PlayOptions& options) {
    Diagnostics diagnostics;
    SaveSlot slot{options.save, options.frames || options.launch.input};
    std::optional<Save> past = slot.load(diagnostics);
    LaunchOptions wanted = options.launch;
    wanted.room = options.room.value_or(past ? std::filesystem::path{past->room} : wanted.room);
    if (LevelOptions& level = wanted.data.level; past && !options.room && level == LevelOptions{}) {
        past->levelOptions.tell = level.tell;
        level = past->levelOptions;
    }
    std::optional<Launch> launch = diagnostics.failed() ? std::nullopt : prepareLaunch(wanted, diagnostics);
    warnOfUnreadFiles(wanted.data, diagnostics, EmptyFolder::Allow);
    if (launch) {
        // The overlay can spawn any enemy.
        warnOfUnusedSettings(wanted.data.settings, sourcesOf(launch->content.data(), launch->origins), diagnostics);
        OutputPaths paths = outputPathsOf(wanted, *launch, diagnostics);
        // A game can be played with no home to save in.
        if (options.save.file)
            paths.checkSave(options.save.file);
        else
            paths.addInput(slot.file());
        paths.checkFile("--record", options.record, OutputKind::Replay);
        paths.checkFile("--screenshot", options.screenshot, OutputKind::Png);
    }
    if (reportAll(diagnostics) != exitSuccess || !launch) return exitBadInput;

    if (past && !options.room && options.save.file)
        launch->roomOptions.confinedTo = resolved(*options.save.file).parent_path();
    if (past) past->difficulty = wanted.difficulty.value_or(past->difficulty);
    const Journey journey{launch->roomFile, launch->roomOptions, std::move(past)};
    launch->setup = journey.resumed(launch->content, launch->setup);
    Travels travels{journey, slot};

    return withGame(launch->content, launch->setup, !options.frames, [&](Window& window, Game& game) {
        game.travel(*launch, travels);
        if (options.record) game.bench().keepEnded();
        game.watchForCrashes();
        const int played = run(window, game, options);
        const int saved = saveJourney(game, travels);
        return std::max({played, saved, options.record ? record(game.bench(), *options.record) : exitSuccess});
    });
}

int showReplay(const ReplayOptions& given) {
    ReplayOptions options = given;
    Diagnostics diagnostics;
    const auto replay = loadReplay(options.file, diagnostics);
    OutputPaths paths{diagnostics};
    paths.addInput(options.file);
    paths.checkFile("--screenshot", options.screenshot, OutputKind::Png);
    paths.checkFolder("--film", options.film, OutputKind::Png);
    if (reportAll(diagnostics) != exitSuccess || !replay) return exitBadInput;

    if (options.film) {
        int ticks = 0;
        for (const Recording& run : replay->runs) ticks += run.length();
        options.frames = options.frames.value_or(ticks);
    }
    const Recording& first = replay->runs.front();
    return withGame(first.start.content(), first.setup, !options.frames, [&](Window& window, Game& game) {
        game.screen(*replay);
        return run(window, game, options, options.film);
    });
}

} // namespace ledgehound
