#pragma once

#include <ledgehound/io/crash_replay.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace ledgehound {

/// While it lives, a crash or an exception that nobody catches leaves a replay in the user's state folder, and says
/// where. Until then it touches no file. There is one at a time.
class CrashWatch {
public:
    /// `run` must outlive it.
    explicit CrashWatch(const Recording& run);
    ~CrashWatch();
    CrashWatch(const CrashWatch&) = delete;
    CrashWatch& operator=(const CrashWatch&) = delete;

    /// As for `CrashReplay`.
    void follow(Tick now, const Edition* comingEdit = nullptr) { replay_.follow(now, comingEdit); }

private:
    void leaveReplay() const;

    CrashReplay replay_;
    std::filesystem::path file_;
    /// All that a crash would otherwise have to allocate: each folder on the way, and the file's name as it is told.
    std::vector<std::filesystem::path> folders_;
    std::string name_;
};

} // namespace ledgehound
