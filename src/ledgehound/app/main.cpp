#include <ledgehound/app/command_line.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/platform.hpp>

#include <algorithm>
#include <exception>

int main(int count, char** arguments) {
    using namespace ledgehound;
    try {
        platform::surviveFailedWrites();
        catchInterrupts();
        startLogging();
        const int status = runCommandLine({arguments + 1, arguments + count});
        const int printed = finishResult();
        obeyInterrupt();
        return std::max(status, printed);
    } catch (const std::exception& error) {
        logError(error.what());
        return exitFailure;
    }
}
