#pragma once

#include <ledgehound/core/log.hpp>

/// What a command tells its caller: its result, its log and its exit status.
namespace ledgehound {

inline constexpr int exitSuccess = 0;
inline constexpr int exitFailure = 1;
inline constexpr int exitBadInput = 2;

/// Sends the log, through spdlog, to standard error. SPDLOG_LEVEL in the environment sets its level.
void startLogging();
void logError(std::string_view message);

/// Writes to standard output at once. After a failure, such as a closed pipe, it writes nothing more and is false, so
/// that a command can still write its files.
bool printResult(std::string_view text);
/// Tells of that failure, and returns the exit status that it calls for.
int checkResultWritten();

/// Logs each diagnostic, and returns the exit status that they call for.
int reportDiagnostics(const Diagnostics& diagnostics);

} // namespace ledgehound
