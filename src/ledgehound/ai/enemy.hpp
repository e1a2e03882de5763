#pragma once

#include <ledgehound/combat/actor.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/nav/agent/nav_agent.hpp>

#include <limits>

namespace ledgehound {

using AiStateSet = EnumSet<AiStateId>;
inline constexpr AiStateSet restStates{AiStateId::Idle, AiStateId::Patrol, AiStateId::Wander};
inline constexpr AiStateSet engagedStates{AiStateId::Approach, AiStateId::Chase, AiStateId::Attack, AiStateId::Hurt,
                                          AiStateId::Stagger};

/// What an enemy knows of its target.
struct Awareness {
    /// Centre to centre; infinite when there is no target to fight.
    double distance = 0;
    /// How much of that distance its own moves have added in this fight. It does not count toward losing its target.
    double distanceAddedByOwnMoves = 0;
    /// Whether it cast a ray when it last thought, from where, and whether that got through.
    bool didCastSightRay = false;
    Vec2 eyePosition;
    bool seesTarget = false;
    /// It only saves time.
    std::uint32_t lastBlockingEdge = 0;
    /// For how many ticks its target has been noticeable.
    Tick targetNoticeableTicks = 0;
    /// The floor under its target, when it last knew where its target was.
    Vec2 lastKnownPosition;
    Tick lastKnownPositionTick = -1;

    bool isTargetWithin(double radius) const { return distance - distanceAddedByOwnMoves <= radius; }
};

/// Its progress against a target that stays in one place. It is kept across state changes.
struct PursuitState {
    Vec2 targetPosition;
    /// The ticks that it has fought since it last reached its target or shortened its route.
    Tick stalledTicks = 0;
    Tick lastCountedTick = distantPastTick;
    double shortestRouteSeconds = std::numeric_limits<double>::infinity();
    int giveUpCount = 0;
    /// It has given up, and nothing has happened that is worth another try.
    bool ignoringTarget = false;
    double shortestDistance = std::numeric_limits<double>::infinity();

    void restart() { *this = {targetPosition}; }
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
    Tick ignoresTargetUntil = 0;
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

/// What controls an enemy.
struct EnemyAiState {
    /// Valid if the room placed it.
    PlacementId placement;
    /// Its brain is among the `max_active` that run.
    bool active = true;
    /// It is backing away to keep its distance.
    bool retreating = false;
    Awareness awareness;
    FsmState fsm;
    /// A multiplier on its movement, which a boss's phase sets.
    double phaseSpeedMultiplier = 1;
    AttackTokenState attackToken;
    TurningState turning;
    /// How far a flyer is through its bob, in radians.
    double bobPhase = 0;
    NavAgent agent;
};

struct Enemy : Actor, EnemyAiState {
    /// The multiplier on its movement, with haste and any slow.
    double speedMultiplier(Tick now) const {
        return phaseSpeedMultiplier * healthState.speedMultiplier(now) * Range{0.1, 10}.clamp(modifiers.speed);
    }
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
    bool paused() const {
        return (!active || (modifiers.frozen && !abilityState.requestedAbility.valid())) && !isMidAction();
    }
};

} // namespace ledgehound
