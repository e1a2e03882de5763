#pragma once

#include <ledgehound/io/replay/crash_replay.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace ledgehound {

/// While it lives, a crash or an exception that nobody catches leaves a replay in the user's state folder, and says
/// where. Until then it touches no file. There is one at a time.
class CrashReplayGuard {
public:
    /// `run` must outlive it.
    explicit CrashReplayGuard(const Recording& run);
    ~CrashReplayGuard();
    CrashReplayGuard(const CrashReplayGuard&) = delete;
    CrashReplayGuard& operator=(const CrashReplayGuard&) = delete;

    /// As for `CrashReplayWriter`.
    void follow(Tick now, const ContentVersion* comingEdit = nullptr) { replay_.follow(now, comingEdit); }

private:
    void saveReplay() const;

    CrashReplayWriter replay_;
    std::filesystem::path file_;
    /// All that a crash would otherwise have to allocate: each folder on the way, and the file's name as it is told.
    std::vector<std::filesystem::path> folders_;
    std::string name_;
};

} // namespace ledgehound
