#pragma once

#include <ledgehound/io/replay/crash_replay.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace ledgehound {

/// While it exists, a crash or an uncaught exception writes a replay to the user's state folder, and prints its path.
/// Until then it touches no file. Only one may exist at a time.
class CrashReplayGuard {
public:
    /// `run` must outlive it.
    explicit CrashReplayGuard(const Recording& run);
    ~CrashReplayGuard();
    CrashReplayGuard(const CrashReplayGuard&) = delete;
    CrashReplayGuard& operator=(const CrashReplayGuard&) = delete;

    /// As for `CrashReplayWriter`.
    void follow(Tick now, const ContentVersion* comingEdit = nullptr) { replayWriter_.syncToTick(now, comingEdit); }

private:
    void saveReplay() const;

    CrashReplayWriter replayWriter_;
    std::filesystem::path file_;
    /// Prepared in advance, as a crash handler must not allocate: each parent folder, and the file name to print.
    std::vector<std::filesystem::path> parentFolders_;
    std::string printableFileName_;
};

} // namespace ledgehound
