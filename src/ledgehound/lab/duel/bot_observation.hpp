#pragma once

#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <cstdint>
#include <vector>

/// All that the duelling bot knows of a fight. Nothing else of the bot reads a State.
namespace ledgehound {

struct ObservedEnemy {
    ActorId id;
    Box box;
    Vec2 velocity;
    /// It hurts by touch.
    bool hasContactDamage = false;
    /// The side that its shield covers, if it covers only one: -1, 0 or 1.
    double shieldSide = 0;
};

/// A place that is about to hurt: a marked area, a charge, a shot, or a body that stings.
struct Threat {
    /// The same for as long as one attack lasts, so that the bot makes one mistake about it and not one a tick.
    std::uint64_t id = 0;
    HitShape shape;
    /// The seconds after the glimpse in which it hurts. It starts to move at the first.
    Range seconds;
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

/// What a player knows of their own figure with no delay, since it is they who move it.
struct BotSelfState {
    Body body;
    Facing facing = Facing::Right;
};

BotObservation observeForBot(const Simulation& simulation);

} // namespace ledgehound
