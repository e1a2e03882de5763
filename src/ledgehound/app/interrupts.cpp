#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/io/platform.hpp>

#include <atomic>
#include <csignal>

namespace ledgehound {
namespace {

/// `timeout` sends its signal twice, so two are not yet impatience.
constexpr int mostPutOff = 2;

std::atomic<int> holders = 0;
std::atomic<int> noted = 0;
std::atomic<int> received = 0;

void endBy(int number) {
    platform::writeToStandardError("ledgehound: interrupted\n");
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void onInterrupt(int number) {
    if ((holders == 0 && noted == 0) || ++received > mostPutOff) return endBy(number);
    noted = number;
    // Some systems forget a handler once it has run.
    std::signal(number, onInterrupt);
}

/// One that is ignored stays so, as `nohup` wants.
void catchUnlessIgnored(int number) {
    if (std::signal(number, onInterrupt) == SIG_IGN) std::signal(number, SIG_IGN);
}

} // namespace

void catchInterrupts() {
    catchUnlessIgnored(SIGINT);
    catchUnlessIgnored(SIGTERM);
#ifdef SIGHUP
    catchUnlessIgnored(SIGHUP);
#endif
}

InterruptsPutOff::InterruptsPutOff() { ++holders; }
InterruptsPutOff::~InterruptsPutOff() { --holders; }

InterruptDeadline::InterruptDeadline(std::function<void()> keepWork)
    : watcher_([this, keep = std::move(keepWork), finished = finished_.get_future()] {
          constexpr std::chrono::milliseconds interval{20};
          constexpr int intervalsToWait = 5;
          for (int waited = 0; finished.wait_for(interval) == std::future_status::timeout;) {
              if (!interrupted() || ++waited < intervalsToWait) continue;
              const std::unique_lock ownerHeld{mutex_, std::try_to_lock};
              if (!ownerHeld) continue;
              keep();
              obeyInterrupt();
          }
      }) {}

InterruptDeadline::~InterruptDeadline() {
    finished_.set_value();
    watcher_.join();
}

bool interrupted() { return noted != 0; }
void forgetInterrupt() { noted = 0; }

void obeyInterrupt() {
    if (interrupted()) endBy(noted);
}

} // namespace ledgehound
