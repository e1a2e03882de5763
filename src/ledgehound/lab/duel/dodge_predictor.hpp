#pragma once

#include <ledgehound/lab/duel/bot_observation.hpp>

#include <optional>
#include <span>

/// A rough prediction of the bot's own moves. It models one floor, and bodies that are in the way.
namespace ledgehound {

/// Running to a place on the floor, perhaps with a jump or a dash at once.
struct BotDodgeMove {
    enum class DodgeAction : std::uint8_t { None, Jump, Dash };

    double targetX = 0;
    DodgeAction action = DodgeAction::None;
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
    BotDodgeMove chooseSafestMove(double wantedX, bool mayDash) const;
};

} // namespace ledgehound
