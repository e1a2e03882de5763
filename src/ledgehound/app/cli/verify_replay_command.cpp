#include <ledgehound/app/cli/commands.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/io/replay/crash_replay.hpp>
#include <ledgehound/io/replay/replay_file.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Empty for a replay of one run.
std::string formatRunSuffix(const Replay& replay, std::size_t index) {
    if (replay.runs.size() == 1) return {};
    return fmt::format(" of run {} of {}, in {:?}", index + 1, replay.runs.size(),
                       replay.runs[index].start.room().name);
}

std::string formatReleaseMismatch(const Replay& replay) {
    if (replay.recordedByVersion == programVersion()) return {};
    return fmt::format("; it was recorded by release {:?}, and this is {:?}", replay.recordedByVersion,
                       programVersion());
}

std::string formatCrashSuffix(const Recording& run) {
    const Tick last = run.length() - 1;
    if (last < 0 || !isCrashTick(run, last)) return {};
    return fmt::format("; the program had crashed by the end of tick {}, and now it does not", last);
}

} // namespace

int verifyReplay(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    const auto replay = loadReplay(file, diagnostics);
    if (replay && replay->runs.front().checksumScope == ChecksumScope::Actors)
        diagnostics.warn({file.string()}, "format 1 records only places, hp and states, so only those are verified");
    if (reportDiagnostics(diagnostics) != exitSuccess || !replay) return exitBadInput;

    std::size_t ticks = 0;
    for (std::size_t index = 0; index < replay->runs.size(); ++index) {
        const Recording& run = replay->runs[index];
        if (const auto tick = findFirstDesyncTick(run); tick && !isCrashTick(run, *tick)) {
            printResult(fmt::format("differs at tick {}{}{}\n", *tick, formatRunSuffix(*replay, index),
                                    formatReleaseMismatch(*replay)));
            return exitFailure;
        }
        ticks += run.checksums.size();
    }
    printResult(fmt::format("verified: all {} ticks are as recorded{}{}\n", ticks,
                            formatCrashSuffix(replay->runs.back()), formatReleaseMismatch(*replay)));
    return exitSuccess;
}

} // namespace ledgehound
