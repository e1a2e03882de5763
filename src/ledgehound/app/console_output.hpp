#pragma once

#include <ledgehound/core/log.hpp>

/// A command's output: its result, its log and its exit status.
namespace ledgehound {

inline constexpr int exitSuccess = 0;
inline constexpr int exitFailure = 1;
inline constexpr int exitBadInput = 2;

/// Sends the log, through spdlog, to standard error. SPDLOG_LEVEL in the environment sets its level.
void startLogging();
/// Shows the errors of the log in a dialog, if the program was started without a terminal.
void showUnseenErrors();
void logError(std::string_view message);

/// Writes to standard output at once. After a failure, such as a closed pipe, it writes nothing more and returns false,
/// so that a command can still write its files.
bool printResult(std::string_view text);
/// Reports a failure of `printResult`, if there was one, and returns the exit status.
int reportStdoutWriteFailure();

/// Logs each diagnostic, and returns the matching exit status.
int reportDiagnostics(const Diagnostics& diagnostics);

} // namespace ledgehound
