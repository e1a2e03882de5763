#pragma once

#include <ledgehound/core/diagnostic.hpp>

/// The log. A program chooses where it goes, and until then nothing is written.
namespace ledgehound {

enum class LogLevel : std::uint8_t { Debug, Info, Warning, Error };

using LogHandler = void (*)(LogLevel level, std::string_view message);
/// Call before any other thread starts.
void setLogHandler(LogHandler handler);

void logMessage(LogLevel level, std::string_view message);
inline void logDebug(std::string_view message) { logMessage(LogLevel::Debug, message); }
inline void logInfo(std::string_view message) { logMessage(LogLevel::Info, message); }
void logWarning(const SourceLocation& source, const std::string& cause);
/// Each at the level of its severity.
void logDiagnostics(const Diagnostics& diagnostics);

} // namespace ledgehound
