#pragma once

#include <ledgehound/combat/ability_cast.hpp>
#include <ledgehound/combat/health_state.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/nav/agent/nav_agent.hpp>

#include <limits>

namespace ledgehound {

using AiStateSet = EnumSet<AiStateId>;
inline constexpr AiStateSet restStates{AiStateId::Idle, AiStateId::Patrol, AiStateId::Wander};
inline constexpr AiStateSet engagedStates{AiStateId::Approach, AiStateId::Chase, AiStateId::Attack, AiStateId::Hurt,
                                          AiStateId::Stagger};

/// What an enemy knows of the player.
struct Awareness {
    /// Centre to centre; infinite when there is no player to fight.
    double distance = 0;
    /// How much of that distance its own moves have added in this fight. It does not count toward losing the player.
    double distanceAddedByOwnMoves = 0;
    /// Whether it cast a ray when it last thought, from where, and whether that got through.
    bool didCastSightRay = false;
    Vec2 eyePosition;
    bool seesPlayer = false;
    /// For how many ticks the player has been noticeable.
    Tick playerNoticeableTicks = 0;
    /// The floor under the player, when it last knew where the player was.
    Vec2 lastKnownPosition;
    Tick lastKnownPositionTick = -1;

    bool isPlayerWithin(double radius) const { return distance - distanceAddedByOwnMoves <= radius; }
};

/// Its progress against a player who stays in one place. It is kept across state changes.
struct PursuitState {
    Vec2 playerPosition;
    /// The ticks that it has fought since it last reached the player or shortened its route.
    Tick stalledTicks = 0;
    Tick lastCountedTick = distantPastTick;
    double shortestRouteSeconds = std::numeric_limits<double>::infinity();
    int giveUpCount = 0;
    /// It has given up, and nothing has happened that is worth another try.
    bool ignoringPlayer = false;

    void restart() { *this = {playerPosition}; }
};

/// The state machine's memory.
struct FsmState {
    AiStateId state = AiStateId::Idle;
    Tick stateEnteredTick = 0;
    Vec2 home;
    /// The way that it looks when it stands at home.
    Facing homeFacing = Facing::Left;
    /// The end of a wait, a wander, or a time spent hurt.
    Tick waitUntil = 0;
    Tick ignoresPlayerUntil = 0;
    /// Since when it has had no route, and since when it has been searching.
    std::optional<Tick> noRouteSinceTick;
    std::optional<Tick> searchingSince;
    int patrolPointIndex = 0;
    /// It has run its chase ability in this chase.
    bool usedChaseAbility = false;
    PursuitState pursuit;

    void resetPursuitTimers() {
        noRouteSinceTick.reset();
        searchingSince.reset();
    }
};

/// Its place in the queue of a room that limits its attackers with `max_attackers`.
struct AttackTokenState {
    /// It has no token, and so may not attack.
    bool waitingForToken = false;
    Tick queuedTick = 0;
    std::optional<Tick> heldSinceTick;
    /// It has attacked with the token that it holds.
    bool hasAttacked = false;
};

/// The progress of a turn that takes `turn_time`.
struct TurningState {
    Tick since = distantPastTick;
    Tick lastTurnRequestTick = distantPastTick;
};

struct SummonState {
    /// Valid if this enemy was summoned.
    ActorId summoner;
    bool diesWithSummoner = false;
    /// Of the enemies that this one has summoned.
    int livingSummonCount = 0;
};

struct Enemy {
    ActorId id;
    ArchetypeId kind;
    /// Valid if the room placed it.
    PlacementId placement;
    Body body;
    /// Where it was a tick ago, for drawing between ticks.
    Vec2 previousPosition;
    Facing facing = Facing::Left;
    HealthState healthState;
    AbilityState abilityState;
    Awareness awareness;
    FsmState fsm;
    NavAgent agent;
    Random random;
    /// How far a flyer is through its bob, in radians.
    double bobPhase = 0;
    /// Its brain is among the `max_active` that run.
    bool active = true;
    /// The last of the player's swings to hit it.
    std::int32_t lastHitByPlayerSwingId = 0;
    /// A multiplier on its movement, which a boss's phase sets.
    double phaseSpeedMultiplier = 1;
    AttackTokenState attackToken;
    /// It is backing away to keep its distance.
    bool retreating = false;
    TurningState turning;
    SummonState summon;

    bool alive() const { return fsm.state != AiStateId::Dead; }
    /// The multiplier on its movement, with haste and any slow.
    double speedMultiplier(Tick now) const { return phaseSpeedMultiplier * healthState.speedMultiplier(now); }
    bool isHurtOrStaggered() const { return fsm.state == AiStateId::Hurt || fsm.state == AiStateId::Stagger; }
    bool resting() const { return restStates.has(fsm.state); }
    bool engaged() const { return engagedStates.has(fsm.state); }
    /// True during an action that must finish before the enemy can be paused.
    bool isMidAction() const {
        return abilityState.cast || agent.isTraversingLink() || body.inHazard || fsm.state == AiStateId::Attack ||
               isHurtOrStaggered();
    }
    /// True if other enemies are in its way, or hold the attack tokens.
    bool isWaitingOnOtherEnemies() const {
        return attackToken.waitingForToken || agent.crowdAdjustedStopPoint || agent.overlapsOtherAgent;
    }
    bool paused() const { return !active && !isMidAction(); }
};

} // namespace ledgehound
