#pragma once

#include <functional>
#include <future>
#include <mutex>
#include <thread>

/// Ctrl-C, a request to terminate, and a terminal that closes.
namespace ledgehound {

/// From now on, each of them says so and ends the program at once, unless it is put off.
void catchInterrupts();

/// While one lives, an interrupt is only noted, so that work can be put away. A third in a row still ends the program.
class InterruptsPutOff {
public:
    InterruptsPutOff();
    ~InterruptsPutOff();
    InterruptsPutOff(const InterruptsPutOff&) = delete;
    InterruptsPutOff& operator=(const InterruptsPutOff&) = delete;
};

/// Puts interrupts off too, but not for long: if one comes while the owner is in slow work, another thread runs
/// `keepWork` and ends the program.
class InterruptDeadline {
public:
    explicit InterruptDeadline(std::function<void()> keepWork);
    ~InterruptDeadline();
    InterruptDeadline(const InterruptDeadline&) = delete;
    InterruptDeadline& operator=(const InterruptDeadline&) = delete;

    /// Runs work that may be slow, such as a tick that bakes. It must change nothing that `keepWork` reads.
    template <class Work> void during(Work work) {
        ownerBusy_.unlock();
        work();
        ownerBusy_.lock();
    }

private:
    InterruptsPutOff putOff_;
    std::mutex mutex_;
    std::unique_lock<std::mutex> ownerBusy_{mutex_};
    std::promise<void> finished_;
    std::thread watcher_;
};

/// Whether one has been noted.
bool interrupted();
/// For a command to which it is just a way to quit.
void forgetInterrupt();
/// If one has been noted, ends the program by that signal, which is how a shell knows to stop its script too.
void obeyInterrupt();

} // namespace ledgehound
