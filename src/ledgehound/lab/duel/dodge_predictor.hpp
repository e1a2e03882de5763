#pragma once

#include <ledgehound/lab/duel/bot_observation.hpp>
#include <ledgehound/lab/move_profiles.hpp>

#include <optional>
#include <span>

/// A rough prediction of the bot's own moves. It models one floor, and bodies that are in the way.
namespace ledgehound {

/// Running to a place on the floor, perhaps with a jump or one of the hero's actions at once.
struct BotDodgeMove {
    double targetX = 0;
    bool jumps = false;
    const MoveProfile* action = nullptr;
};

/// The fight as the bot believes it to be now.
struct DodgePredictor {
    const Data& data;
    Body body;
    const Surface& floor;
    std::span<const ObservedEnemy> enemies;
    std::span<const Threat> threats;

    struct Prediction {
        /// The first threat that hits, and the total time spent inside threats.
        const Threat* threat = nullptr;
        double secondsInsideThreats = 0;
        double endX = 0;
    };
    Prediction predict(BotDodgeMove step, double seconds) const;

    /// The safest move. Among safe moves it prefers simple ones that end near `wantedX`.
    BotDodgeMove chooseSafestMove(double wantedX, bool mayJump, std::span<const MoveProfile* const> defences) const;
};

} // namespace ledgehound
