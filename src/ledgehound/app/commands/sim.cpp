#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/crash_watch.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/event_log.hpp>
#include <ledgehound/io/follow_script.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/io/unread_files.hpp>
#include <ledgehound/io/unused_settings.hpp>
#include <ledgehound/sim/reachable_data.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr std::size_t flushSize = 65536;
/// A recording grows with each tick, so one that only a crash would want is given up after two days of play.
constexpr Tick longestWatched = 48 * 60 * 60 * ticksPerSecond;

void checkUntil(const SimOptions& options, Diagnostics& diagnostics) {
    if (!options.until) return;
    const std::vector<std::string_view> known = EventLog::lineNames();
    if (std::ranges::count(known, *options.until) == 0)
        diagnostics.error({"--until"},
                          fmt::format("unknown event '{}'{}", *options.until, didYouMean(*options.until, known)));
}

void warnOfUnusedOptions(const SimOptions& options, const Launch& launch, Diagnostics& diagnostics) {
    const RoomDef& room = launch.content.room();
    const Data used = reachableData(launch.content.data(), room, launch.setup);
    warnOfUnusedSettings(options.launch.data.settings, sourcesOf(used, launch.origins), diagnostics);
    if (options.trace && options.quiet) diagnostics.warn({"--trace"}, "--trace has no effect with --quiet");
    if (const auto& script = launch.script; script &&
                                            script->buttons.lower_bound(options.ticks) == script->buttons.begin() &&
                                            script->teleports.lower_bound(options.ticks) == script->teleports.begin())
        diagnostics.warn({"--input"}, "--input has no effect, as the run ends before its first line");
    if (options.launch.noPlaced && room.actors.empty() && room.crowds.empty())
        diagnostics.warn({"--no-placed"}, "--no-placed has no effect, as the room places no enemy");
}

/// A run, with its recording and its log.
class SimRun {
public:
    SimRun(const SimOptions& options, const Launch& launch)
        : options_(options), script_(launch.script.value_or(InputScript{})),
          replay_{{{Edition{launch.content}, launch.setup}}}, simulation_(launch.content, launch.setup),
          log_(launch.content.data(), launch.content.room()) {}

    int run() {
        // Spawning belongs to tick 0, which runs even if a spawn is what is awaited.
        bool awaitedCame = logEvents() || options_.until == EventLog::positionName;
        while (simulation_.state().tick < options_.ticks && !interrupted()) {
            step();
            awaitedCame |= logEvents();
            if (options_.trace && !options_.quiet) log_.writePositions(simulation_.state());
            if (awaitedCame || (log_.text().size() >= flushSize && !flush() && !options_.record)) break;
        }
        if (!interrupted()) log_.writeEnd(simulation_.state());
        flush();
        if (options_.until && !awaitedCame && options_.until != EventLog::endName && !interrupted())
            logWarning({"--until"},
                       fmt::format("no '{}' event came in {} ticks", *options_.until, simulation_.state().tick));
        return saveRecording();
    }

private:
    void step() {
        const Tick tick = simulation_.state().tick;
        if (!options_.record && tick == longestWatched) crashWatch_.reset();
        Recording& recording = replay_.runs.front();
        const Buttons held = followScript(script_, tick, [&](const Command& command) {
            crashWatch_ ? recording.apply(simulation_, command) : simulation_.apply(command);
        });
        if (crashWatch_) {
            crashWatch_->follow(tick);
            recording.beginTick(held);
        }
        deadline_.during([&] { simulation_.step(held); });
        if (crashWatch_) recording.endTick(simulation_.state());
    }

    /// Logs what has happened since the last call, and says whether the awaited event was among it.
    bool logEvents() {
        bool awaited = false;
        for (const Event& event : simulation_.takeEvents()) {
            if (!options_.quiet) log_.write(event);
            if (options_.until == event.name()) awaited = true;
        }
        return awaited;
    }

    /// False if nobody is reading.
    bool flush() {
        bool printed = false;
        deadline_.during([&] { printed = printResult(log_.text()); });
        log_.clear();
        return printed;
    }

    int saveRecording() const {
        Diagnostics diagnostics;
        if (options_.record && writeReplay(*options_.record, replay_, diagnostics) && interrupted())
            logInfo(
                fmt::format("the {} ticks so far are in {}", replay_.runs.front().length(), options_.record->string()));
        return reportAll(diagnostics);
    }

    const SimOptions& options_;
    InputScript script_;
    Replay replay_;
    std::optional<CrashWatch> crashWatch_{replay_.runs.front()};
    Simulation simulation_;
    EventLog log_;
    InterruptDeadline deadline_{[this] { saveRecording(); }};
};

} // namespace

int runSim(const SimOptions& options) {
    Diagnostics diagnostics;
    checkUntil(options, diagnostics);
    warnOfUnreadFiles(options.launch.data, diagnostics);
    const auto launch = prepareLaunch(options.launch, diagnostics);
    if (launch) {
        warnOfUnusedOptions(options, *launch, diagnostics);
        outputPathsOf(options.launch, *launch, diagnostics).checkFile("--record", options.record, OutputKind::Replay);
    }
    if (reportAll(diagnostics) != exitSuccess || !launch) return exitBadInput;
    return SimRun{options, *launch}.run();
}

} // namespace ledgehound
