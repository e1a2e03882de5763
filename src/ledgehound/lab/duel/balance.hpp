#pragma once

#include <ledgehound/lab/duel/duel.hpp>

/// Duels over a range of values.
namespace ledgehound {

/// A number of the data, by its path as --set writes it.
struct ParameterSweep {
    std::string path;
    double from = 0;
    double to = 0;
    double step = 0;

    bool operator==(const ParameterSweep&) const = default;
};

struct BalanceSweepPoint {
    /// One for each sweep.
    std::vector<double> values;
    BotSkill skill = BotSkill::Average;
    DuelStats stats;

    bool operator==(const BalanceSweepPoint&) const = default;
};

/// The result of a search for a win rate.
struct WinRateSearchResult {
    double requestedWinRate = 0;
    double value = 0;
    double winRate = 0;
    /// The wanted rate is within the confidence interval at that value.
    bool targetWithinConfidenceInterval = false;

    bool operator==(const WinRateSearchResult&) const = default;
};

struct BalanceOptions {
    /// Its skill is not used.
    DuelOptions duel;
    std::vector<BotSkill> skills{BotSkill::Average};
    /// None, one or two.
    std::vector<ParameterSweep> sweeps;
    /// Searches the one sweep's steps for this win rate of the first skill, rather than trying them all.
    std::optional<double> targetWinRate;
};

struct BalanceResult {
    std::string enemy;
    BalanceOptions options;
    /// Sorted by skill, and then by rising values. The last sweep varies fastest.
    std::vector<BalanceSweepPoint> points;
    std::optional<WinRateSearchResult> winRateSearch;
    std::vector<EvidenceReplay> evidenceReplays;
    std::vector<LabWarning> warnings;
};

/// Why these options cannot be run on this data, if they cannot: an unknown path, a value out of range, too many
/// points. `enemy` is the id of the one to be fought, whose keys are suggested first.
std::optional<std::string> findBalanceOptionsError(const BalanceOptions& options, const Data& data,
                                                   std::string_view enemy = {});

/// `options` must be valid. Nothing if the job was cancelled.
std::optional<BalanceResult> analyzeBalance(const Content& content, const DuelEnemies& kinds,
                                            const BalanceOptions& options, LabJob& job);

/// The warnings for its points. They are computed again after shards are merged.
std::vector<LabWarning> computeBalanceWarnings(const BalanceResult& balance);

} // namespace ledgehound
