#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/event_log.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/io/scenarios/trial.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr std::size_t flushSize = 65536;

void checkUntil(const SimOptions& options, Diagnostics& diagnostics) {
    if (!options.until) return;
    const std::vector<std::string_view> known = EventLog::lineNames();
    if (std::ranges::count(known, *options.until) == 0)
        diagnostics.error({"--until"},
                          fmt::format("unknown event '{}'{}", *options.until, didYouMean(*options.until, known)));
}

void flush(EventLog& log) {
    fmt::print("{}", log.text());
    log.clear();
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

int save(const std::filesystem::path& file, const Replay& replay) {
    Diagnostics diagnostics;
    writeReplay(file, replay, diagnostics);
    return report(diagnostics);
}

} // namespace

int runSim(const SimOptions& options) {
    Diagnostics diagnostics;
    checkUntil(options, diagnostics);
    const auto launch = prepareLaunch(options.launch, diagnostics);
    if (report(diagnostics) != exitSuccess || !launch) return exitBadInput;

    const InputScript script = launch->script.value_or(InputScript{});
    Simulation simulation{launch->content, launch->setup};
    Replay replay;
    if (options.record) replay.runs.push_back({Edition{launch->content}, launch->setup});
    EventLog log{launch->content.data(), launch->content.room()};
    // Spawning belongs to tick 0, which runs even if a spawn is what is awaited.
    bool lastTick = logEvents(simulation, options, log) || options.until == EventLog::positionName;
    while (simulation.state().tick < options.ticks) {
        if (options.record)
            stepRecorded(simulation, script, replay.runs.front());
        else
            stepScripted(simulation, script);
        lastTick |= logEvents(simulation, options, log);
        if (options.trace && !options.quiet) log.writePositions(simulation.state());
        if (lastTick) break;
        if (log.text().size() >= flushSize) flush(log);
    }
    log.writeEnd(simulation.state());
    flush(log);
    return options.record ? save(*options.record, replay) : exitSuccess;
}

} // namespace ledgehound
