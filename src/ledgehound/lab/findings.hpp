#pragma once

#include <ledgehound/lab/cheese/cheese.hpp>
#include <ledgehound/lab/duel/balance.hpp>
#include <ledgehound/lab/duel/difficulty_curve.hpp>
#include <ledgehound/lab/fair/fairness.hpp>

namespace ledgehound {

/// All that one command of the lab found about one enemy.
struct Findings {
    std::string enemy;
    /// The room of the cheese search and the duels.
    std::optional<RoomDef> room;
    /// Of the data and the room, so that only shards of one duel are merged.
    std::string fingerprint;
    std::optional<FairnessResult> fairnessResult;
    std::optional<CheeseResult> cheeseResult;
    std::optional<BalanceResult> balanceResult;
    std::optional<DifficultyCurve> difficultyCurve;
    /// The kinds that the room places and the duels left out.
    std::vector<std::string> enemiesLeftOut;

    /// A figure that is not as it was in the baseline.
    struct BaselineChange {
        /// "bite: react_seconds".
        std::string metric;
        std::string before;
        std::string now;
        bool worse = false;
    };
    /// Nothing if there was no baseline.
    std::optional<std::vector<BaselineChange>> baselineChanges;
    /// The file of each evidence replay, by the replay's name.
    std::map<std::string, std::string> replayPathsByName;

    /// The warnings of each part, and one for each figure that is worse than in the baseline.
    std::vector<LabWarning> warnings() const;
};

} // namespace ledgehound
