#include <ledgehound/core/log.hpp>

namespace ledgehound {
namespace {

LogHandler logHandler = nullptr;

} // namespace

void setLogHandler(LogHandler handler) { logHandler = handler; }

void logMessage(LogLevel level, std::string_view message) {
    if (logHandler != nullptr) logHandler(level, message);
}

void logWarning(const SourceLocation& source, const std::string& cause) {
    logMessage(LogLevel::Warning, Diagnostic{Severity::Warning, source, cause}.text());
}

void logDiagnostics(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all())
        logMessage(diagnostic.severity == Severity::Error ? LogLevel::Error : LogLevel::Warning, diagnostic.text());
}

} // namespace ledgehound
