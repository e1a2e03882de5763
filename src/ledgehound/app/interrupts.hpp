#pragma once

#include <functional>
#include <future>
#include <mutex>
#include <thread>

/// Ctrl-C, a request to terminate, and a terminal that closes.
namespace ledgehound {

/// From now on, each of them says so and ends the program at once, unless it is put off.
void installInterruptHandlers();

/// While one lives, an interrupt is only noted, so that work can be put away. A third in a row still ends the program.
class DeferInterruptsScope {
public:
    DeferInterruptsScope();
    ~DeferInterruptsScope();
    DeferInterruptsScope(const DeferInterruptsScope&) = delete;
    DeferInterruptsScope& operator=(const DeferInterruptsScope&) = delete;
};

/// Puts interrupts off too, but not for long: if one comes while the owner is in slow work, another thread runs
/// `saveWork` and ends the program.
class InterruptWatchdog {
public:
    explicit InterruptWatchdog(std::function<void()> saveWork);
    ~InterruptWatchdog();
    InterruptWatchdog(const InterruptWatchdog&) = delete;
    InterruptWatchdog& operator=(const InterruptWatchdog&) = delete;

    /// Runs work that may be slow, such as a tick that bakes. It must change nothing that `saveWork` reads.
    template <class Work> void runUnlocked(Work work) {
        ownerLock_.unlock();
        work();
        ownerLock_.lock();
    }

private:
    DeferInterruptsScope deferInterrupts_;
    std::mutex mutex_;
    std::unique_lock<std::mutex> ownerLock_{mutex_};
    std::promise<void> finished_;
    std::thread watchdogThread_;
};

/// Whether one has been noted.
bool wasInterrupted();
/// For a command to which it is just a way to quit.
void clearInterrupt();
/// If one has been noted, ends the program by that signal, which is how a shell knows to stop its script too.
void exitIfInterrupted();

} // namespace ledgehound
