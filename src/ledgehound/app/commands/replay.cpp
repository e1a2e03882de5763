#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/crash_replay.hpp>
#include <ledgehound/io/replay_file.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Nothing for a replay of one run.
std::string whichRun(const Replay& replay, std::size_t index) {
    if (replay.runs.size() == 1) return {};
    return fmt::format(" of run {} of {}, in {:?}", index + 1, replay.runs.size(),
                       replay.runs[index].start.room().name);
}

std::string releaseNote(const Replay& replay) {
    if (replay.release == thisRelease()) return {};
    return fmt::format("; it was recorded by release {:?}, and this is {:?}", replay.release, thisRelease());
}

std::string crashNote(const Recording& run) {
    const Tick last = run.length() - 1;
    if (last < 0 || !isUnfinished(run, last)) return {};
    return fmt::format("; the program had crashed by the end of tick {}, and now it does not", last);
}

} // namespace

int verifyReplay(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    const auto replay = loadReplay(file, diagnostics);
    if (replay && replay->runs.front().checkScope == CheckScope::Actors)
        diagnostics.warn({file.string()}, "format 1 records only places, hp and states, so only those are verified");
    if (reportAll(diagnostics) != exitSuccess || !replay) return exitBadInput;

    std::size_t ticks = 0;
    for (std::size_t index = 0; index < replay->runs.size(); ++index) {
        const Recording& run = replay->runs[index];
        if (const auto tick = firstDifference(run); tick && !isUnfinished(run, *tick)) {
            printResult(fmt::format("differs at tick {}{}{}\n", *tick, whichRun(*replay, index), releaseNote(*replay)));
            return exitFailure;
        }
        ticks += run.checks.size();
    }
    printResult(fmt::format("verified: all {} ticks are as recorded{}{}\n", ticks, crashNote(replay->runs.back()),
                            releaseNote(*replay)));
    return exitSuccess;
}

} // namespace ledgehound
