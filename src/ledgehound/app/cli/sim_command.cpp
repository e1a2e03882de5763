#include <ledgehound/app/cli/commands.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/crash_replay_guard.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/io/data/input_script_playback.hpp>
#include <ledgehound/io/data/unread_files.hpp>
#include <ledgehound/io/data/unused_overrides.hpp>
#include <ledgehound/io/export/event_json_lines_writer.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/sim/combat/emission.hpp>
#include <ledgehound/sim/history/used_data.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr std::size_t logFlushBytes = 65536;
/// A recording grows with each tick, so one that is kept only for a crash replay is dropped after two days of play.
constexpr Tick maxCrashRecordingTicks = 48 * 60 * 60 * ticksPerSecond;

void checkUntilOption(const SimCommandOptions& options, Diagnostics& diagnostics) {
    if (!options.stopAtEvent) return;
    const std::vector<std::string_view> known = EventJsonLinesWriter::allEventNames();
    if (std::ranges::count(known, *options.stopAtEvent) == 0)
        diagnostics.error({"--until"}, fmt::format("unknown event '{}'{}", *options.stopAtEvent,
                                                   didYouMean(*options.stopAtEvent, known)));
}

void warnOfUnusedOptions(const SimCommandOptions& options, const PreparedLaunch& launch, Diagnostics& diagnostics) {
    const RoomDef& room = launch.content.room();
    const Data used = filterToUsedData(launch.content.data(), room, launch.setup);
    warnAboutUnusedOverrides(options.launch.data.settings, collectUsedSourceLocations(used, launch.sourceMap),
                             diagnostics);
    if (options.trace && options.quiet) diagnostics.warn({"--trace"}, "--trace has no effect with --quiet");
    if (const auto& script = launch.script; script &&
                                            script->buttons.lower_bound(options.ticks) == script->buttons.begin() &&
                                            script->teleports.lower_bound(options.ticks) == script->teleports.begin())
        diagnostics.warn({"--input"}, "--input has no effect, as the run ends before its first line");
    if (options.launch.skipPlacedEnemies && room.actors.empty() && room.crowds.empty())
        diagnostics.warn({"--no-placed"}, "--no-placed has no effect, as the room places no enemy");
}

/// A run, with its recording and its log.
class SimCommandRunner {
public:
    SimCommandRunner(const SimCommandOptions& options, const PreparedLaunch& launch)
        : options_(options), script_(launch.script.value_or(InputScript{})),
          replay_{{{ContentVersion{launch.content}, launch.setup}}}, simulation_(launch.content, launch.setup),
          log_(launch.content.data(), launch.content.room()) {}

    int run() {
        // Spawning belongs to tick 0, which runs even if --until waits for a spawn.
        bool awaitedCame = logEvents() || options_.stopAtEvent == EventJsonLinesWriter::positionEventName;
        while (simulation_.state().tick < options_.ticks && !wasInterrupted()) {
            step();
            awaitedCame |= logEvents();
            if (options_.trace && !options_.quiet) log_.writePositions(simulation_.state());
            if (awaitedCame || (log_.text().size() >= logFlushBytes && !flush() && !options_.replayOutputFile)) break;
        }
        if (!wasInterrupted()) log_.writeEnd(simulation_.state());
        flush();
        if (options_.stopAtEvent && !awaitedCame && options_.stopAtEvent != EventJsonLinesWriter::endEventName &&
            !wasInterrupted())
            logWarning({"--until"},
                       fmt::format("no '{}' event came in {} ticks", *options_.stopAtEvent, simulation_.state().tick));
        return saveRecording();
    }

private:
    void step() {
        const Tick tick = simulation_.state().tick;
        if (!options_.replayOutputFile && tick == maxCrashRecordingTicks) crashGuard_.reset();
        Recording& recording = replay_.runs.front();
        const Buttons held = applyInputScriptTick(script_, tick, [&](const Command& command) {
            crashGuard_ ? recording.apply(simulation_, command) : simulation_.apply(command);
        });
        if (crashGuard_) {
            crashGuard_->follow(tick);
            recording.beginTick(held);
        }
        watchdog_.runWithLockReleased([&] { simulation_.step(held); });
        if (crashGuard_) recording.endTick(simulation_.state());
    }

    /// Logs the events since the last call. True if the event of --until was among them.
    bool logEvents() {
        bool awaited = false;
        for (const Event& event : simulation_.takeEvents()) {
            if (!options_.quiet) log_.write(event);
            if (const auto error = findSpawnLimitError(event, simulation_)) limitErrors_.error({"sim"}, *error);
            if (options_.stopAtEvent == event.name()) awaited = true;
        }
        return awaited;
    }

    /// False if standard output is closed.
    bool flush() {
        bool printed = false;
        watchdog_.runWithLockReleased([&] { printed = printResult(log_.text()); });
        log_.clear();
        return printed;
    }

    int saveRecording() const {
        Diagnostics diagnostics = limitErrors_;
        if (options_.replayOutputFile && writeReplay(*options_.replayOutputFile, replay_, diagnostics) &&
            wasInterrupted())
            logInfo(fmt::format("the {} ticks so far are in {}", replay_.runs.front().length(),
                                options_.replayOutputFile->string()));
        return reportDiagnostics(diagnostics);
    }

    const SimCommandOptions& options_;
    InputScript script_;
    Diagnostics limitErrors_;
    Replay replay_;
    std::optional<CrashReplayGuard> crashGuard_{replay_.runs.front()};
    Simulation simulation_;
    EventJsonLinesWriter log_;
    InterruptWatchdog watchdog_{[this] { saveRecording(); }};
};

} // namespace

int runSimCommand(const SimCommandOptions& options) {
    Diagnostics diagnostics;
    checkUntilOption(options, diagnostics);
    warnAboutUnreadFiles(options.launch.data, diagnostics);
    const auto launch = prepareLaunch(options.launch, diagnostics);
    if (launch) {
        warnOfUnusedOptions(options, *launch, diagnostics);
        makeOutputPathChecker(options.launch, *launch, diagnostics)
            .checkFile("--record", options.replayOutputFile, OutputFileKind::Replay);
    }
    if (reportDiagnostics(diagnostics) != exitSuccess || !launch) return exitBadInput;
    return SimCommandRunner{options, *launch}.run();
}

} // namespace ledgehound
