#include <ledgehound/app/arguments/command_line.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/io/fs/platform.hpp>

#include <algorithm>
#include <exception>

int main(int count, char** arguments) {
    using namespace ledgehound;
    try {
        platform::ignoreWriteFailureSignals();
        installInterruptHandlers();
        startLogging();
        const int status = runCommandLine({arguments + 1, arguments + count});
        const int printed = reportStdoutWriteFailure();
        exitIfInterrupted();
        if (status != exitSuccess) showUnseenErrors();
        return std::max(status, printed);
    } catch (const std::exception& error) {
        logError(error.what());
        showUnseenErrors();
        return exitFailure;
    }
}
