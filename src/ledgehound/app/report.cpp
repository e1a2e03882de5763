#include <ledgehound/app/report.hpp>

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace ledgehound {
namespace {

std::error_code resultFault;

} // namespace

void startLogging() {
    spdlog::set_default_logger(spdlog::stderr_color_mt("ledgehound"));
    // Editors jump to FILE:LINE:COLUMN only at the start of a line.
    spdlog::set_pattern("%^%v%$");
    spdlog::cfg::load_env_levels();
}

void logInfo(std::string_view message) { spdlog::info(message); }
void logWarning(const Source& source, const std::string& cause) {
    spdlog::warn(Diagnostic{Severity::Warning, source, cause}.text());
}
void logError(std::string_view message) { spdlog::error("ledgehound: error: {}", message); }

bool printResult(std::string_view text) {
    if (resultFault) return false;
    if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) resultFault = {errno, std::generic_category()};
    return !resultFault;
}

int finishResult() {
    if (printResult({})) return exitSuccess;
    logError("cannot write the result: " + resultFault.message());
    return exitFailure;
}

int reportAll(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all())
        spdlog::log(diagnostic.severity == Severity::Error ? spdlog::level::err : spdlog::level::warn,
                    diagnostic.text());
    return diagnostics.failed() ? exitBadInput : exitSuccess;
}

} // namespace ledgehound
