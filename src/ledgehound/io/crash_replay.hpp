#pragma once

#include <ledgehound/io/platform.hpp>
#include <ledgehound/sim/recording.hpp>

#include <memory>

namespace ledgehound {

/// Stands for the check of a tick that never ended.
inline constexpr std::uint32_t unfinishedCheck = 0;

/// Whether this is the last tick of a run that crashed, and so has nothing to be compared with.
inline bool isUnfinished(const Recording& run, Tick tick) {
    return tick + 1 == run.length() && run.checks.back() == unfinishedCheck;
}

/// A run's replay, kept so ready that a crashed program can still write it. The start and each order are put into
/// words as they come; the buttons and the checks are read from the recording, which has a tick's buttons before it
/// runs.
class CrashReplay {
public:
    /// `run` must outlive it.
    explicit CrashReplay(const Recording& run);
    ~CrashReplay();
    CrashReplay(const CrashReplay&) = delete;
    CrashReplay& operator=(const CrashReplay&) = delete;

    /// Call before and after each tick. `now` is earlier than the recording's end if the run has been wound back.
    /// `comingEdit` is one that the next tick will first put in force.
    void follow(Tick now, const Edition* comingEdit = nullptr);

    /// Up to and with the tick `now`. It allocates nothing and takes no lock.
    void writeTo(platform::NewFile& file) const;

private:
    void forgetOrdersFrom(Tick tick);
    void noteOrders();
    /// Puts the start and every order into words afresh.
    void rewrite();
    bool woundBack() const { return now_ < length_; }

    struct Text;

    const Recording& run_;
    std::string head_;
    std::unique_ptr<Text> text_;
    std::string comingEdit_;
    /// Both as they were last followed.
    Tick now_ = 0;
    Tick length_ = 0;
};

} // namespace ledgehound
