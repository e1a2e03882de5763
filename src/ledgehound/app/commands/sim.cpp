#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/crash_watch.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/event_log.hpp>
#include <ledgehound/io/follow_script.hpp>
#include <ledgehound/io/replay_file.hpp>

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

/// False if nobody is reading.
bool flush(EventLog& log) {
    const bool printed = printResult(log.text());
    log.clear();
    return printed;
}

/// Logs what has happened since the last call, and says whether the awaited event was among it.
bool logEvents(Simulation& simulation, const SimOptions& options, EventLog& log) {
    bool awaited = false;
    for (const Event& event : simulation.takeEvents()) {
        if (!options.quiet) log.write(event);
        if (options.until && *options.until == event.name()) awaited = true;
    }
    return awaited;
}

void stepWatched(Simulation& simulation, const InputScript& script, Recording& run, CrashWatch& watch) {
    const Tick tick = simulation.state().tick;
    const Buttons held = followScript(script, tick, [&](const Command& command) { run.apply(simulation, command); });
    watch.follow(tick);
    run.step(simulation, held);
}

int save(const std::filesystem::path& file, const Replay& replay) {
    Diagnostics diagnostics;
    if (writeReplay(file, replay, diagnostics) && interrupted())
        logInfo(fmt::format("the {} ticks so far are in {}", replay.runs.front().length(), file.string()));
    return reportAll(diagnostics);
}

} // namespace

int runSim(const SimOptions& options) {
    Diagnostics diagnostics;
    checkUntil(options, diagnostics);
    const auto launch = prepareLaunch(options.launch, diagnostics);
    if (reportAll(diagnostics) != exitSuccess || !launch) return exitBadInput;

    const InputScript script = launch->script.value_or(InputScript{});
    Replay replay{{{Edition{launch->content}, launch->setup}}};
    std::optional<CrashWatch> watch{replay.runs.front()};
    Simulation simulation{launch->content, launch->setup};
    EventLog log{launch->content.data(), launch->content.room()};
    // Spawning belongs to tick 0, which runs even if a spawn is what is awaited.
    bool lastTick = logEvents(simulation, options, log) || options.until == EventLog::positionName;
    const InterruptsPutOff putOff;
    while (simulation.state().tick < options.ticks && !interrupted()) {
        if (!options.record && simulation.state().tick == longestWatched) watch.reset();
        if (watch)
            stepWatched(simulation, script, replay.runs.front(), *watch);
        else
            stepScripted(simulation, script);
        lastTick |= logEvents(simulation, options, log);
        if (options.trace && !options.quiet) log.writePositions(simulation.state());
        if (lastTick) break;
        if (log.text().size() >= flushSize && !flush(log) && !options.record) break;
    }
    if (!interrupted()) log.writeEnd(simulation.state());
    flush(log);
    return options.record ? save(*options.record, replay) : exitSuccess;
}

} // namespace ledgehound
