#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <optional>

namespace ledgehound {

/// The result of one scenario file.
struct ScenarioTestResult {
    /// `Error` is for one that could not be judged.
    enum class Kind : std::uint8_t { Passed, Failed, Error };

    Kind kind = Kind::Passed;
    std::string name;
    std::filesystem::path file;
    std::vector<Diagnostic> problems;
    std::optional<std::filesystem::path> replayFile;
    /// Wall-clock time.
    double wallClockSeconds = 0;
};

/// A JUnit report. Whatever XML cannot hold of a name becomes U+FFFD.
std::string toJunitXml(std::span<const ScenarioTestResult> results);

} // namespace ledgehound
