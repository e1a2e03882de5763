#pragma once

#include <functional>
#include <memory>
#include <mutex>

/// Ctrl-C, a request to terminate, and a terminal that closes.
namespace ledgehound {

/// From now on, each of these signals prints a message and ends the program at once, unless it is deferred.
void installInterruptHandlers();

/// While one exists, an interrupt is only recorded, so that work can be saved. A third in a row still ends the program.
class DeferInterruptsScope {
public:
    DeferInterruptsScope();
    ~DeferInterruptsScope();
    DeferInterruptsScope(const DeferInterruptsScope&) = delete;
    DeferInterruptsScope& operator=(const DeferInterruptsScope&) = delete;
};

/// Also defers interrupts, but only briefly: if one arrives while the owner is in slow work, another thread runs
/// `saveWork` and ends the program.
class InterruptWatchdog {
public:
    explicit InterruptWatchdog(std::function<void()> saveWork);
    ~InterruptWatchdog();
    InterruptWatchdog(const InterruptWatchdog&) = delete;
    InterruptWatchdog& operator=(const InterruptWatchdog&) = delete;

    /// Runs work that may be slow, such as a tick that bakes. It must change nothing that `saveWork` reads.
    template <class Work> void runWithLockReleased(Work work) {
        ownerThreadLock_.unlock();
        work();
        ownerThreadLock_.lock();
    }

private:
    DeferInterruptsScope deferInterrupts_;
    std::mutex mutex_;
    std::unique_lock<std::mutex> ownerThreadLock_{mutex_};
    /// Defined in the source file, to keep <future> and <thread> out of this header.
    struct Thread;
    std::unique_ptr<Thread> thread_;
};

/// Whether a deferred interrupt is pending.
bool wasInterrupted();
/// For a command that treats an interrupt as a normal way to quit.
void clearInterrupt();
/// If an interrupt is pending, ends the program with that signal, so that a calling shell stops its script too.
void exitIfInterrupted();

} // namespace ledgehound
