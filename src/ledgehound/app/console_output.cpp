#include <ledgehound/app/console_output.hpp>
#include <ledgehound/io/fs/platform.hpp>

#include <spdlog/cfg/env.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <cerrno>
#include <cstdio>
#include <mutex>
#include <system_error>

namespace ledgehound {
namespace {

std::error_code resultWriteError;
/// The errors so far, if there is no terminal to show them.
std::optional<std::string> unseenErrors;
std::mutex unseenErrorsMutex;
constexpr std::size_t maxUnseenErrorBytes = 2000;

} // namespace

void startLogging() {
    if (!platform::prepareStandardStreams()) unseenErrors.emplace();
    spdlog::set_default_logger(spdlog::stderr_color_mt("ledgehound"));
    // Editors jump to FILE:LINE:COLUMN only at the start of a line.
    spdlog::set_formatter(
        std::make_unique<spdlog::pattern_formatter>("%^%v%$", spdlog::pattern_time_type::local, "\n"));
    spdlog::cfg::load_env_levels();
    setLogHandler([](LogLevel level, std::string_view message) {
        constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
        spdlog::default_logger_raw()->log(levels[static_cast<std::size_t>(level)], message);
        if (!unseenErrors || level != LogLevel::Error) return;
        const std::scoped_lock lock{unseenErrorsMutex};
        if (unseenErrors->size() < maxUnseenErrorBytes) unseenErrors->append(message).append("\n");
    });
}

void showUnseenErrors() {
    if (unseenErrors && !unseenErrors->empty()) platform::showErrorDialog(*unseenErrors);
}

void logError(std::string_view message) { logMessage(LogLevel::Error, "ledgehound: error: " + std::string{message}); }

bool printResult(std::string_view text) {
    if (resultWriteError) return false;
    if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) resultWriteError = {errno, std::generic_category()};
    return !resultWriteError;
}

int reportStdoutWriteFailure() {
    if (printResult({})) return exitSuccess;
    logError("cannot write the result: " + resultWriteError.message());
    return exitFailure;
}

int reportDiagnostics(const Diagnostics& diagnostics) {
    logDiagnostics(diagnostics);
    return diagnostics.failed() ? exitBadInput : exitSuccess;
}

} // namespace ledgehound
