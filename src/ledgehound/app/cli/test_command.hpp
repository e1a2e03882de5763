#pragma once

#include <ledgehound/io/data_files.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace ledgehound {

struct TestCommandOptions {
    DataOptions data;
    /// Scenario files, or folders of them.
    std::vector<std::filesystem::path> paths;
    std::optional<std::filesystem::path> junitFile;
    /// Where each failure leaves its replay. By default failed-scenarios/, beside the JUnit file if there is one.
    std::optional<std::filesystem::path> replayFolder;
    /// Overrides each scenario's seed.
    std::optional<std::uint64_t> seed;
};
int runTestCommand(const TestCommandOptions& options);

} // namespace ledgehound
