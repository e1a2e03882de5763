#pragma once

#include "support/temp_dir.hpp"

#include <ledgehound/core/diagnostic.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>
#include <functional>
#include <iostream>
#include <string>

namespace ledgehound {

// Sanitizers reserve terabytes of addresses, and are many times slower.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool builtWithSanitizer = true;
#elif defined(__has_feature)
inline constexpr bool builtWithSanitizer = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
inline constexpr bool builtWithSanitizer = false;
#endif

// The tests are not optimised, and the linker gives their copies of libc++'s containers to the whole program.
#ifdef _LIBCPP_VERSION
inline constexpr bool hasSlowContainers = true;
#else
inline constexpr bool hasSlowContainers = false;
#endif

/// Writes its own files, and reads them.
using LimitedReadFunction = std::function<void(const TempFolder&, Diagnostics&)>;

/// Ends the process as a command would: with its reports, and status 2 if any is an error.
[[noreturn]] inline void readWithResourceLimits(const LimitedReadFunction& read, rlim_t mebibytes) {
    constexpr rlim_t seconds = builtWithSanitizer || hasSlowContainers ? 100 : 10;
    const rlimit time{seconds, seconds};
    const rlimit memory{mebibytes << 20U, mebibytes << 20U};
    if (setrlimit(RLIMIT_CPU, &time) != 0 || (!builtWithSanitizer && setrlimit(RLIMIT_AS, &memory) != 0)) std::abort();
    // Waiting on a pipe takes no processor time.
    alarm(240);
    Diagnostics diagnostics;
    read(TempFolder{}, diagnostics);
    for (const Diagnostic& diagnostic : diagnostics.all()) std::cerr << diagnostic.text() << '\n';
    std::_Exit(diagnostics.failed() ? 2 : 0);
}

/// In a process of its own, with little memory and time. `report` is a regular expression.
inline void expectExitWithResourceLimits(int status, const std::string& report, const LimitedReadFunction& read,
                                         rlim_t mebibytes = 512) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(readWithResourceLimits(read, mebibytes), testing::ExitedWithCode(status), report);
}

/// `piece` so many times, with {0} as its number from 0, and {1} as the next.
inline std::string repeatNumbered(std::string_view piece, std::size_t times) {
    std::string text;
    for (std::size_t index = 0; index < times; ++index) text += fmt::format(fmt::runtime(piece), index, index + 1);
    return text;
}

inline std::string repeatText(std::string_view piece, std::size_t times) {
    std::string text{piece};
    while (text.size() < piece.size() * times) text += text;
    text.resize(piece.size() * times);
    return text;
}

} // namespace ledgehound
