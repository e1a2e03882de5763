#pragma once

#include <ledgehound/lab/cheese/cheese.hpp>
#include <ledgehound/lab/duel/balance.hpp>
#include <ledgehound/lab/fair/fairness.hpp>

namespace ledgehound {

/// All that one command of the lab found about one enemy.
struct Findings {
    std::string enemy;
    /// That of the cheese and the duels.
    std::optional<RoomDef> room;
    /// Of the data and the room, so that only shards of one duel are merged.
    std::string fingerprint;
    std::optional<FairnessResult> fairness;
    std::optional<CheeseResult> cheese;
    std::optional<BalanceResult> balance;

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
    /// The file that each witness was saved as, by its name.
    std::map<std::string, std::string> replays;

    /// Those of each part, and one for each drift for the worse.
    std::vector<LabWarning> warnings() const;
};

} // namespace ledgehound
