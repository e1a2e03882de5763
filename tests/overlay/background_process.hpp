#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ledgehound {

/// A program that runs beside a test, and never outlives it.
class BackgroundProcess {
public:
    /// Its two streams go to `stem`.out and `stem`.err.
    BackgroundProcess(std::vector<std::string> command, std::filesystem::path stem);
    ~BackgroundProcess();
    BackgroundProcess(const BackgroundProcess&) = delete;
    BackgroundProcess& operator=(const BackgroundProcess&) = delete;

    /// Asks it to end.
    void terminate() const;
    /// Its exit status, once it has ended.
    std::optional<int> status();
    std::string output() const;
    std::string errors() const;

private:
    std::filesystem::path stem_;
    pid_t id_ = -1;
    std::optional<int> status_;
};

/// Polls until `condition` holds. The limit only ends a test that has failed, so it is generous.
bool waitUntil(const std::function<bool()>& condition, int seconds = 120);

} // namespace ledgehound
