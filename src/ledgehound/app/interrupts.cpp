#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/io/fs/platform.hpp>

#include <atomic>
#include <csignal>
#include <future>
#include <thread>

namespace ledgehound {
namespace {

/// `timeout` sends its signal twice, so two signals must not force an exit.
constexpr int maxDeferredInterrupts = 2;

std::atomic<int> deferScopeCount = 0;
std::atomic<int> pendingSignal = 0;
std::atomic<int> receivedSignalCount = 0;

void exitWithSignal(int number) {
    platform::writeToStandardError("ledgehound: interrupted\n");
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void onInterrupt(int number) {
    if ((deferScopeCount == 0 && pendingSignal == 0) || ++receivedSignalCount > maxDeferredInterrupts)
        return exitWithSignal(number);
    pendingSignal = number;
    // Some systems reset a handler once it has run.
    std::signal(number, onInterrupt);
}

/// An ignored signal stays ignored, as `nohup` requires.
void handleSignalUnlessIgnored(int number) {
    if (std::signal(number, onInterrupt) == SIG_IGN) std::signal(number, SIG_IGN);
}

} // namespace

void installInterruptHandlers() {
    handleSignalUnlessIgnored(SIGINT);
    handleSignalUnlessIgnored(SIGTERM);
#ifdef SIGHUP
    handleSignalUnlessIgnored(SIGHUP);
#endif
}

DeferInterruptsScope::DeferInterruptsScope() { ++deferScopeCount; }
DeferInterruptsScope::~DeferInterruptsScope() { --deferScopeCount; }

struct InterruptWatchdog::Thread {
    std::promise<void> finished;
    std::thread handle;
};

InterruptWatchdog::InterruptWatchdog(std::function<void()> saveWork) : thread_(std::make_unique<Thread>()) {
    thread_->handle = std::thread([this, save = std::move(saveWork), finished = thread_->finished.get_future()] {
        constexpr std::chrono::milliseconds interval{20};
        constexpr int intervalsToWait = 5;
        for (int waited = 0; finished.wait_for(interval) == std::future_status::timeout;) {
            if (!wasInterrupted() || ++waited < intervalsToWait) continue;
            const std::unique_lock ownerHeld{mutex_, std::try_to_lock};
            if (!ownerHeld) continue;
            save();
            exitIfInterrupted();
        }
    });
}

InterruptWatchdog::~InterruptWatchdog() {
    thread_->finished.set_value();
    thread_->handle.join();
}

bool wasInterrupted() { return pendingSignal != 0; }
void clearInterrupt() { pendingSignal = 0; }

void exitIfInterrupted() {
    if (wasInterrupted()) exitWithSignal(pendingSignal);
}

} // namespace ledgehound
