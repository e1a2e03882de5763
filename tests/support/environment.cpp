#include "support/environment.hpp"

#include "support/paths.hpp"

#include <ledgehound/io/fs/string_utils.hpp>

#include <fmt/format.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/wait.h>
#endif

#include <cstdlib>

namespace ledgehound {

void setEnvironmentVariable(const char* name, const std::string& value) {
#ifdef _WIN32
    _putenv_s(name, value.c_str());
#else
    value.empty() ? ::unsetenv(name) : ::setenv(name, value.c_str(), 1);
#endif
}

int runProgram(const std::filesystem::path& folder, std::string_view arguments) {
    for (const char* const name : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"}) setEnvironmentVariable(name, "dummy");
    const auto makeCommand = [&](std::string_view words) {
        return fmt::format(R"("{}" && "{}" {} >.out 2>.err)", folder.string(), programPath(), words);
    };
#ifdef _WIN32
    // Wine starts its desktop on first use, and that process would keep the files of the program open.
    GetDesktopWindow();
    // The shell of Windows has only double quotes.
    return std::system(("cd /d " + makeCommand(replaceAll(replaceAll(arguments, "\"", "\"\""), "'", "\""))).c_str());
#else
    const int status = std::system(("cd " + makeCommand(arguments)).c_str());
    return WEXITSTATUS(status);
#endif
}

} // namespace ledgehound
