#pragma once

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/lab/findings.hpp>

/// `fair`, `cheese`, `duel`, `report` and `merge`.
namespace ledgehound {

/// Where and how the findings are written.
struct LabOutputOptions {
    /// Print JSON rather than text.
    bool json = false;
    std::optional<std::filesystem::path> html;
    std::optional<std::filesystem::path> csv;
    /// By default beside `html`. With neither, no replays are written.
    std::optional<std::filesystem::path> replays;
    std::optional<std::filesystem::path> baseline;
    bool strict = false;
};

enum class LabTool : std::uint8_t { Fair, Cheese, Duel };

struct LabCommandOptions {
    /// Cheese is left out if there is no room.
    EnumSet<LabTool> tools;
    std::string enemy;
    std::optional<std::filesystem::path> room;
    DataOptions data;
    std::uint64_t seed = 1;
    /// 0 means every core.
    int jobs = 0;
    FairnessOptions fair;
    BalanceOptions balance{.skills = {}};
    LabOutputOptions output;
};
int runLabCommand(const LabCommandOptions& options);

struct MergeCommandOptions {
    std::vector<std::filesystem::path> files;
    LabOutputOptions output;
};
int runMergeCommand(const MergeCommandOptions& options);

} // namespace ledgehound
