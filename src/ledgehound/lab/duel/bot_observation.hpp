#pragma once

#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <cstdint>
#include <vector>

/// All that the duel bot knows of a fight. No other part of the bot reads a State.
namespace ledgehound {

struct ObservedEnemy {
    ActorId id;
    Box box;
    Vec2 velocity;
    bool hasContactDamage = false;
    /// The side that its shield covers, if it covers only one: -1, 0 or 1.
    double shieldedSideSign = 0;
    bool isSummon = false;
};

/// An area that is about to do damage: a marked area, a charge, a shot, or a body with contact damage.
struct Threat {
    /// Constant during one attack, so that the bot's error is drawn once for it and not every tick.
    std::uint64_t id = 0;
    HitShape shape;
    /// When it does damage, in seconds after the observation. It starts to move at the beginning of this range.
    Range damageWindowSeconds;
    Vec2 velocity;
    double gravity = 0;

    bool hitsAt(const Box& body, double time) const;
};

/// What the screen showed at one moment.
struct BotObservation {
    Tick tick = 0;
    std::vector<ObservedEnemy> enemies;
    std::vector<Threat> threats;
};

/// What a player knows of their own character with no reaction delay.
struct BotSelfState {
    Body body;
    Facing facing = Facing::Right;
    double meter = 0;
    double missingHp = 0;
    bool hasAirJump = false;
};

BotObservation observeForBot(const Simulation& simulation);
BotSelfState observeSelf(const Simulation& simulation);

} // namespace ledgehound
