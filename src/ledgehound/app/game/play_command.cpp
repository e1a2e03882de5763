#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/fallback_save.hpp>
#include <ledgehound/app/game/game.hpp>
#include <ledgehound/app/game/play_command.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/core/log.hpp>
#include <ledgehound/io/data/unread_files.hpp>
#include <ledgehound/io/data/unused_overrides.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/sim/history/what_if.hpp>

#include <SDL_error.h>
#include <fmt/format.h>

namespace ledgehound {
namespace {

void reportSdlError(const std::string& where, std::string_view what) {
    Diagnostics diagnostics;
    diagnostics.error({where}, fmt::format("{}: {}", what, SDL_GetError()));
    reportDiagnostics(diagnostics);
}

/// Reports an error and returns false if the window cannot be shown.
bool checkWindowUsable(const Window& window, bool interactive) {
    if (!window.isOpen()) {
        reportSdlError("play", "cannot open a window");
        return false;
    }
    if (!interactive || !Window::isOffscreenFallback()) return true;
    logError("there is no display to open a window on; 'ledgehound sim', 'replay --verify' and "
             "'play --frames N --screenshot F.png' need none");
    return false;
}

SettingsFile loadUserSettings(bool interactive) {
    const auto folder = interactive ? userConfigFolder() : std::nullopt;
    if (!folder) return {};
    Diagnostics diagnostics;
    SettingsFile settings{*folder / "settings.toml", diagnostics};
    reportDiagnostics(diagnostics);
    return settings;
}

/// Opens a game in a window, and returns the exit status that `use` returns.
template <class Use> int runWithGameWindow(const Content& content, const Setup& setup, bool interactive, Use use) {
    // The first bakes may be slow, so they run before interrupts are deferred, while there is nothing to lose. The
    // content caches them.
    Simulation{content, setup}.step();
    const DeferInterruptsScope deferInterrupts;
    SettingsFile settings = loadUserSettings(interactive);
    Window window(makeWindowTitle(content.room()), interactive, settings.savedSettings().windowSizeInPoints);
    if (!checkWindowUsable(window, interactive)) return exitBadInput;
    Game game{window, content, setup, interactive, std::move(settings)};

    return use(window, game);
}

bool saveFrame(const Window& window, const std::filesystem::path& frameOutputFolder, std::int64_t frame) {
    const std::filesystem::path file = frameOutputFolder / fmt::format("{:06}.png", frame);
    if (Diagnostics diagnostics; !checkStaysInFolder(file, frameOutputFolder, diagnostics)) {
        reportDiagnostics(diagnostics);
        return false;
    }
    if (window.savePng(file)) return true;
    reportSdlError(file.string(), "cannot save a frame");
    return false;
}

/// Runs the game until it is closed or interrupted, or has run --frames frames. `Options` are those of either command.
template <class Options>
int runGameLoop(Window& window, Game& game, const Options& options,
                const std::optional<std::filesystem::path>& frameOutputFolder = {}) {
    if (options.showOverlay) game.overlay().toggle();
    // With --frames, a frame is exactly one tick, so that the same command always gives the same picture.
    const bool counted = options.exitAfterFrames.has_value();
    double before = wallClockSeconds();
    for (std::int64_t frame = 1;; ++frame) {
        const double now = wallClockSeconds();
        game.frame(counted ? secondsPerTick : now - before);
        before = now;
        if (frameOutputFolder && !saveFrame(window, *frameOutputFolder, frame)) return exitBadInput;
        if (game.isQuitting() || wasInterrupted() || (counted && frame >= *options.exitAfterFrames)) break;
        window.present();
    }
    const State& state = game.session().simulation().state();
    logDebug(fmt::format("ended at tick {} with hash {}", state.tick, computeHash(state)));
    if (wasInterrupted() && !counted) {
        logInfo(game.hasUnsavedEdits() ? "interrupted: quitting, and keeping the unsaved edits for the next start"
                                       : "interrupted: quitting");
        clearInterrupt();
    }
    // After an interrupt, the screenshot would show the wrong frame.
    if (options.screenshotFile && !wasInterrupted() && !window.savePng(*options.screenshotFile)) {
        reportSdlError(options.screenshotFile->string(), "cannot save the screenshot");
        return exitBadInput;
    }
    return exitSuccess;
}

int saveCampaignOnQuit(Game& game, const CampaignSession& campaign) {
    if (game.quit()) return exitSuccess;
    saveToFallbackFolder("the save", ".toml", [&](const std::filesystem::path& file, Diagnostics& diagnostics) {
        return writeSave(file, campaign.makeSave(game.campaignSimulation()), diagnostics);
    });
    return exitBadInput;
}

int saveSessionReplay(EditorSession& session, const std::filesystem::path& file) {
    Replay replay{session.takeFinishedRuns()};
    replay.runs.push_back(session.history().recording());
    const auto write = [&](const std::filesystem::path& to, Diagnostics& found) {
        return writeReplay(to, replay, found);
    };
    Diagnostics diagnostics;
    if (write(file, diagnostics)) return exitSuccess;
    reportDiagnostics(diagnostics);
    saveToFallbackFolder("the recording", ".replay", write);
    return exitBadInput;
}

/// The same game, with another data folder and in the first of its rooms.
PlayCommandOptions makeOptionsForFolder(const PlayCommandOptions& old, const std::filesystem::path& folder) {
    PlayCommandOptions options{.launch = {.data = {{folder}}}, .save = old.save, .showOverlay = true};
    options.room = options.launch.room;
    Diagnostics ignored;
    for (const std::filesystem::path& file : listFolder(folder / "rooms", ignored))
        if (Diagnostics diagnostics; prepareLaunch({.room = file, .data = options.launch.data}, diagnostics)) {
            options.room = file;
            break;
        }
    return options;
}

/// Sets `nextFolder` if the user has asked to go on in another.
int playInFolder(const PlayCommandOptions& options, std::optional<std::filesystem::path>& nextFolder) {
    Diagnostics diagnostics;
    SaveSlot slot{options.save, options.exitAfterFrames || options.launch.inputScriptFile};
    std::optional<SaveGame> savedGame = slot.load(diagnostics);
    LaunchOptions wanted = options.launch;
    wanted.room = options.room.value_or(savedGame ? std::filesystem::path{savedGame->room} : wanted.room);
    if (LevelImportOptions& level = wanted.data.importOptions;
        savedGame && !options.room && level == LevelImportOptions{}) {
        savedGame->levelImportOptions.logImportDecision = level.logImportDecision;
        level = savedGame->levelImportOptions;
    }
    std::optional<PreparedLaunch> launch = diagnostics.failed() ? std::nullopt : prepareLaunch(wanted, diagnostics);
    warnAboutUnreadFiles(wanted.data, diagnostics, EmptyFolderPolicy::Allow);
    if (launch) {
        // The overlay can spawn any enemy.
        warnAboutUnusedOverrides(wanted.data.settings,
                                 collectUsedSourceLocations(launch->content.data(), launch->sourceMap), diagnostics);
        OutputPathChecker paths = makeOutputPathChecker(wanted, *launch, diagnostics);
        // The game can be played without a home folder to save in.
        if (options.save.file)
            paths.checkSaveFile(options.save.file);
        else
            paths.addInput(slot.file());
        paths.checkFile("--record", options.replayOutputFile, OutputFileKind::Replay);
        paths.checkFile("--screenshot", options.screenshotFile, OutputFileKind::Png);
    }
    if (reportDiagnostics(diagnostics) != exitSuccess || !launch) return exitBadInput;

    if (savedGame && !options.room && options.save.file)
        launch->roomOptions.allowedWriteFolder = canonicalPath(*options.save.file).parent_path();
    if (savedGame) savedGame->difficulty = wanted.difficulty.value_or(savedGame->difficulty);
    const Journey journey{launch->roomFile, launch->roomOptions, std::move(savedGame)};
    launch->setup = journey.applySavedProgress(launch->content, launch->setup);
    CampaignSession campaign{journey, slot};

    return runWithGameWindow(launch->content, launch->setup, !options.exitAfterFrames, [&](Window& window, Game& game) {
        game.startCampaign(*launch, campaign);
        if (options.replayOutputFile) game.session().enableKeepingFinishedRuns();
        game.enableCrashReplay();
        const int played = runGameLoop(window, game, options);
        const int saved = saveCampaignOnQuit(game, campaign);
        nextFolder = game.overlay().requestedFolder();
        return std::max(
            {played, saved,
             options.replayOutputFile ? saveSessionReplay(game.session(), *options.replayOutputFile) : exitSuccess});
    });
}

void switchReplayToData(Replay& replay, const DataOptions& options, Diagnostics& diagnostics) {
    const auto data = loadData(options, diagnostics);
    if (!data) return;
    for (Recording& run : replay.runs) {
        run = withOtherData(run, *data);
        check(run.start.content(), run.setup, diagnostics);
    }
}

} // namespace

int runPlayCommand(const PlayCommandOptions& options) {
    std::optional<std::filesystem::path> nextFolder;
    int status = playInFolder(options, nextFolder);
    while (const auto folder = std::exchange(nextFolder, std::nullopt))
        status = std::max(status, playInFolder(makeOptionsForFolder(options, *folder), nextFolder));
    return status;
}

int runReplayCommand(const ReplayCommandOptions& given) {
    ReplayCommandOptions options = given;
    Diagnostics diagnostics;
    auto replay = loadReplay(options.file, diagnostics);
    const bool usesOwnData = options.data.folders.empty();
    if (replay && !usesOwnData) switchReplayToData(*replay, options.data, diagnostics);
    OutputPathChecker paths{diagnostics};
    paths.addInput(options.file);
    paths.checkFile("--screenshot", options.screenshotFile, OutputFileKind::Png);
    paths.checkFolder("--film", options.frameOutputFolder, OutputFileKind::Png);
    if (reportDiagnostics(diagnostics) != exitSuccess || !replay) return exitBadInput;

    if (options.frameOutputFolder) {
        int ticks = 0;
        for (const Recording& run : replay->runs) ticks += run.length();
        options.exitAfterFrames = options.exitAfterFrames.value_or(ticks);
    }
    const Recording& first = replay->runs.front();
    return runWithGameWindow(first.start.content(), first.setup, !options.exitAfterFrames,
                             [&](Window& window, Game& game) {
                                 game.startReplay(*replay);
                                 if (!usesOwnData) game.attachDataFolders(options.data);
                                 return runGameLoop(window, game, options, options.frameOutputFolder);
                             });
}

} // namespace ledgehound
