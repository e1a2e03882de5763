#include <ledgehound/app/command_line.hpp>
#include <ledgehound/app/report.hpp>

#include <cerrno>
#include <cstdio>
#include <system_error>

int main(int count, char** arguments) {
    using namespace ledgehound;
    try {
        startLogging();
        const int status = runCommandLine({arguments + 1, arguments + count});
        if (std::fflush(stdout) != 0)
            throw std::system_error{errno, std::generic_category(), "cannot write the result"};
        return status;
    } catch (const std::exception& error) {
        logError(error.what());
        return exitFailure;
    }
}
