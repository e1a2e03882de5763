#pragma once

#include <ledgehound/io/fs/platform.hpp>
#include <ledgehound/sim/history/recording.hpp>

#include <memory>

namespace ledgehound {

/// The checksum that is written for a tick that never ended.
inline constexpr std::uint32_t unfinishedTickChecksum = 0;

/// Whether this is the last tick of a run that crashed, and so has nothing to be compared with.
inline bool isCrashTick(const Recording& run, Tick tick) {
    return tick + 1 == run.length() && run.checksums.back() == unfinishedTickChecksum;
}

/// Keeps a run's replay ready, so that a crashed program can still write it. The start and each command are
/// serialized at once. Buttons and checksums are read from the recording, which has a tick's buttons before it
/// runs.
class CrashReplayWriter {
public:
    /// `run` must outlive it.
    explicit CrashReplayWriter(const Recording& run);
    ~CrashReplayWriter();
    CrashReplayWriter(const CrashReplayWriter&) = delete;
    CrashReplayWriter& operator=(const CrashReplayWriter&) = delete;

    /// Call before and after each tick. `now` is earlier than the recording's end if the run has been rewound.
    /// `pendingEdit` is one that the next tick will first put in force.
    void syncToTick(Tick now, const ContentVersion* pendingEdit = nullptr);

    /// Up to and with the tick `now`. It allocates nothing and takes no lock.
    void writeTo(platform::SignalSafeFile& file) const;

private:
    void dropCommandsFrom(Tick tick);
    void serializeNewCommands();
    /// Serializes the start and every command again.
    void serializeAll();
    bool isRewound() const { return currentTick_ < recordingLength_; }

    struct SerializedRun;

    const Recording& run_;
    std::string header_;
    std::unique_ptr<SerializedRun> serialized_;
    std::string pendingEditText_;
    /// Both as they were last followed.
    Tick currentTick_ = 0;
    Tick recordingLength_ = 0;
};

} // namespace ledgehound
