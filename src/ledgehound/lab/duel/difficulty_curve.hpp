#pragma once

#include <ledgehound/lab/duel/duel.hpp>

namespace ledgehound {

/// The bot's fights in one room of a series.
struct CurveRoom {
    std::string name;
    std::vector<std::string> enemies;
    DuelStats stats;

    /// How often it dies before it clears the room, on average. Nothing if it never did.
    std::optional<double> deathsPerClear() const {
        if (stats.losses == 0) return 0;
        return stats.wins > 0 ? std::optional{static_cast<double>(stats.losses) / static_cast<double>(stats.wins)}
                              : std::nullopt;
    }
};

struct DifficultyCurve {
    DuelOptions options;
    std::vector<CurveRoom> rooms;
    std::vector<EvidenceReplay> evidenceReplays;
    std::vector<LabWarning> warnings;
};

/// In each room the bot starts with full hp, and fights those of `kinds` that it holds, or with no `kinds` everybody.
/// Nothing if the job was cancelled.
std::optional<DifficultyCurve> measureDifficultyCurve(std::span<const Content> rooms, const DuelEnemies& kinds,
                                                      const DuelOptions& options, LabJob& job);

} // namespace ledgehound
