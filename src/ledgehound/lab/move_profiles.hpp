#pragma once

#include <ledgehound/lab/hero_moves.hpp>

namespace ledgehound {

/// What one of the hero's actions does, as a player knows it from practice. It is for a hero that faces right.
struct MoveProfile {
    struct Frame {
        /// Nothing if the player steers as usual.
        std::optional<double> forwardSpeed;
        bool ignoresGravity = false;
        double bodyHeight = 0;
        bool isInvulnerable = false;
        bool passesEnemies = false;
        bool guardsFront = false;
    };

    Buttons buttons;
    /// How long they are held.
    Tick holdTicks = 1;
    /// It goes on for as long as they are held.
    bool lastsWhileHeld = false;
    /// One for each tick, until it is over.
    std::vector<Frame> frames;
    /// From one start to the next.
    Tick repeatTicks = 0;
    double cost = 0;
    bool needsAir = false;
    bool heals = false;
    /// It moves, protects or lowers the body.
    bool isDefence = false;
    /// Of its hits and shots, relative to the feet.
    std::optional<Box> reach;

    bool travels() const {
        return std::ranges::any_of(frames, [](const Frame& frame) { return frame.forwardSpeed.value_or(0) != 0; });
    }
};

/// Tries each action of the hero in an empty room. The plain attack, if there is one, is the first that has a reach.
std::vector<MoveProfile> learnMoveProfiles(const Data& data, std::span<const std::string> grantedMoves = {});

} // namespace ledgehound
