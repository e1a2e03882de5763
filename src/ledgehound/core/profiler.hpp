#pragma once

#include <chrono>
#include <span>
#include <string_view>
#include <vector>

namespace ledgehound {

/// Adds up the time that one thread spends in named scopes, while it is recording. Nothing in a run depends on it.
class Profiler {
public:
    struct Entry {
        std::string_view name;
        /// The index of the scope that it was entered from, or -1.
        int parent = -1;
        std::chrono::nanoseconds total{};
        long long calls = 0;
    };

    Profiler() = default;
    ~Profiler() { record(false); }
    Profiler(const Profiler&) = delete;
    Profiler& operator=(const Profiler&) = delete;

    /// Starts or stops recording the calling thread.
    void record(bool on);
    /// In the order in which they were first entered.
    std::span<const Entry> entries() const { return entries_; }
    /// Zeroes the totals, and keeps the names.
    void resetTotals();

private:
    friend class ProfileScope;
    void enter(std::string_view name);
    void leave(std::chrono::nanoseconds elapsed);

    static inline thread_local Profiler* activeProfiler = nullptr;
    std::vector<Entry> entries_;
    int currentScope_ = -1;
};

/// Times the rest of its block. With no profiler recording, it costs one test of a pointer.
class ProfileScope {
public:
    /// `name` must outlive every profiler.
    explicit ProfileScope(std::string_view name) : profiler_(Profiler::activeProfiler) {
        if (!profiler_) return;
        profiler_->enter(name);
        start_ = std::chrono::steady_clock::now();
    }
    ~ProfileScope() {
        if (profiler_) profiler_->leave(std::chrono::steady_clock::now() - start_);
    }
    ProfileScope(const ProfileScope&) = delete;
    ProfileScope& operator=(const ProfileScope&) = delete;

private:
    Profiler* profiler_;
    std::chrono::steady_clock::time_point start_;
};

} // namespace ledgehound
