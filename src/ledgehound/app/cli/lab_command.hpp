#pragma once

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/lab/findings.hpp>

/// `fair`, `cheese`, `duel`, `report` and `merge`.
namespace ledgehound {

/// Where and how the findings are written.
struct LabOutputOptions {
    /// Print JSON rather than text.
    bool printJson = false;
    std::optional<std::filesystem::path> htmlFile;
    std::optional<std::filesystem::path> csvFile;
    /// By default beside `htmlFile`. With neither, no replays are written.
    std::optional<std::filesystem::path> replayFolder;
    std::optional<std::filesystem::path> baselineFile;
    bool failOnWarnings = false;
};

enum class LabTool : std::uint8_t { Fair, Cheese, Duel };

struct LabCommandOptions {
    /// Cheese is left out if there is no room.
    EnumSet<LabTool> tools;
    /// Only `duel` takes several of either, and with a room it needs no enemy.
    std::vector<std::string> enemies;
    std::vector<std::filesystem::path> rooms;
    DataOptions data;
    std::uint64_t seed = 1;
    /// 0 means every core.
    int maxThreads = 0;
    FairnessOptions fairnessOptions;
    BalanceOptions balanceOptions{.skills = {}};
    LabOutputOptions output;
};
int runLabCommand(const LabCommandOptions& options);

struct MergeCommandOptions {
    std::vector<std::filesystem::path> files;
    LabOutputOptions output;
};
int runMergeCommand(const MergeCommandOptions& options);

} // namespace ledgehound
