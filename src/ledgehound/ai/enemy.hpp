#pragma once

#include <ledgehound/combat/cast.hpp>
#include <ledgehound/combat/vitals.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/nav/agent.hpp>

#include <limits>

namespace ledgehound {

using StateSet = EnumSet<StateId>;
inline constexpr StateSet restStates{StateId::Idle, StateId::Patrol, StateId::Wander};
inline constexpr StateSet engagedStates{StateId::Approach, StateId::Chase, StateId::Attack, StateId::Hurt,
                                        StateId::Stagger};

/// What an enemy knows of the player.
struct Awareness {
    /// Centre to centre; infinite when there is no player to fight.
    double distance = 0;
    /// How much of that distance its own moves have added in this fight. It does not count toward losing the player.
    double detour = 0;
    /// Whether it cast a ray when it last thought, from where, and whether that got through.
    bool looked = false;
    Vec2 eye;
    bool seesPlayer = false;
    /// For how many ticks the player has been noticeable.
    Tick noticedFor = 0;
    /// The floor under the player, when it last knew where the player was.
    Vec2 lastKnown;
    Tick lastKnownAt = -1;

    bool within(double radius) const { return distance - detour <= radius; }
};

/// How its attempts on a player who stays in one place have gone. It lasts from state to state.
struct Pursuit {
    Vec2 playerAt;
    /// The ticks that it has fought since it last reached the player or shortened its route.
    Tick stalledFor = 0;
    Tick countedAt = longAgo;
    double shortestRouteSeconds = std::numeric_limits<double>::infinity();
    int giveUps = 0;
    /// It has given up, and nothing has happened that is worth another try.
    bool ignoring = false;

    void restart() { *this = {playerAt}; }
};

/// The state machine's memory.
struct Mind {
    StateId state = StateId::Idle;
    Tick enteredAt = 0;
    Vec2 home;
    /// The way that it looks when it stands at home.
    Facing homeFacing = Facing::Left;
    /// The end of a wait, a wander, or a time spent hurt.
    Tick waitUntil = 0;
    Tick ignoresUntil = 0;
    /// Since when it has had no route, and since when it has been searching.
    std::optional<Tick> blockedSince;
    std::optional<Tick> searchingSince;
    int patrolIndex = 0;
    /// It has run its chase ability in this chase.
    bool dashed = false;
    Pursuit pursuit;

    /// Starts its patience and its search afresh.
    void forgetPursuit() {
        blockedSince.reset();
        searchingSince.reset();
    }
};

/// Its part in a fight that others share.
struct Tactics {
    /// The room's `max_attackers` keeps it from attacking.
    bool waiting = false;
    /// When it last began to wait or got its turn, and whether it has attacked in that turn.
    Tick queuedAt = 0;
    std::optional<Tick> turnSince;
    bool struck = false;
    bool retreating = false;
    /// Since when it has been turning round, and when it last meant to.
    Tick pivotSince = longAgo;
    Tick pivotAt = longAgo;
    /// Who summoned it, whether it dies with them, and how many of its own summons live.
    ActorId summoner;
    bool bound = false;
    int summons = 0;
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
    /// How far a flyer is through its bob, in radians.
    double bobPhase = 0;
    /// Its brain is among the `max_active` that run.
    bool active = true;
    /// The last of the player's swings to hit it.
    std::int32_t hitBy = 0;
    /// A multiplier on its movement, which a boss's phase sets.
    double haste = 1;
    Tactics tactics;

    bool alive() const { return mind.state != StateId::Dead; }
    /// The multiplier on its movement, with haste and any slow.
    double pace(Tick now) const { return haste * vitals.pace(now); }
    bool reeling() const { return mind.state == StateId::Hurt || mind.state == StateId::Stagger; }
    bool resting() const { return restStates.has(mind.state); }
    bool engaged() const { return engagedStates.has(mind.state); }
    /// In the middle of something that a pause lets it finish.
    bool busy() const {
        return arsenal.cast || agent.inLink() || body.inHazard || mind.state == StateId::Attack || reeling();
    }
    /// Others are in its way, or have the turn to attack.
    bool queued() const { return tactics.waiting || agent.standIn || agent.crowded; }
    bool paused() const { return !active && !busy(); }
};

} // namespace ledgehound
