#pragma once

#include <ledgehound/core/diagnostic.hpp>

/// What a command tells its caller, apart from its result.
namespace ledgehound {

inline constexpr int exitSuccess = 0;
inline constexpr int exitFailure = 1;
inline constexpr int exitBadInput = 2;

/// Sends spdlog's default logger to standard error. SPDLOG_LEVEL in the environment sets its level.
void startLogging();
void logInfo(std::string_view message);
void logError(std::string_view message);

/// Logs each diagnostic, and returns the exit status that they call for.
int report(const Diagnostics& diagnostics);

} // namespace ledgehound
