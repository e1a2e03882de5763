#pragma once

#include <ledgehound/combat/cast.hpp>
#include <ledgehound/combat/vitals.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/nav/agent.hpp>

namespace ledgehound {

/// What an enemy knows of the player.
struct Awareness {
    /// Centre to centre; infinite when there is no player to fight.
    double distance = 0;
    /// Whether it cast a ray this tick, from where, and whether that got through.
    bool looked = false;
    Vec2 eye;
    bool seesPlayer = false;
    /// For how many ticks the player has been noticeable.
    Tick noticedFor = 0;
    /// The floor under the player, when it last knew where the player was.
    Vec2 lastKnown;
    Tick lastKnownAt = -1;
};

/// The state machine's memory.
struct Mind {
    StateId state = StateId::Idle;
    Tick enteredAt = 0;
    Vec2 home;
    /// The end of a wait, a wander, or a time spent hurt.
    Tick waitUntil = 0;
    Tick ignoresUntil = 0;
    /// Since when it has had no route, and since when it has been searching.
    std::optional<Tick> blockedSince;
    std::optional<Tick> searchingSince;
    int patrolIndex = 0;
    /// It has run its chase ability in this chase.
    bool dashed = false;
};

struct Enemy {
    ActorId id;
    KindId kind;
    /// Valid if the room placed it.
    PlacementId placement;
    Body body;
    /// Where it was a tick ago, for drawing between ticks.
    Vec2 previous;
    Facing facing = Facing::Left;
    Vitals vitals;
    Arsenal arsenal;
    Awareness awareness;
    Mind mind;
    Agent agent;
    Random random;
    /// Its brain is among the `max_active` that run.
    bool active = true;
    /// The last of the player's swings to hit it.
    std::int32_t hitBy = 0;

    bool alive() const { return mind.state != StateId::Dead; }
};

} // namespace ledgehound
