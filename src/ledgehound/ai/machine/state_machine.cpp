#include <ledgehound/ai/combat_behavior.hpp>
#include <ledgehound/ai/machine/fsm_graph.hpp>
#include <ledgehound/ai/machine/state_machine.hpp>
#include <ledgehound/ai/pursuit_timeout.hpp>
#include <ledgehound/ai/rest_behavior.hpp>

namespace ledgehound {
namespace {

using enum AiStateId;

// The states.

void noStateAction(const AiContext& /*brain*/) {}
void enterAlert(const AiContext& ai) { ai.faceTarget(); }
void interruptAbility(const AiContext& ai) { ai.abilityRunner().interrupt(); }
void interruptLinkTraversal(const AiContext& ai) { ai.navigator.interrupt(ai.agentContext()); }

void updateAlert(const AiContext& ai) {
    if (ai.isTrackingTarget()) ai.faceTarget();
}

void enterReturn(const AiContext& ai) {
    if (ai.kind.canPursue())
        ai.self.fsm.ignoresTargetUntil = ai.now() + secondsToTicks(ai.def().brain.ignorePlayerSeconds);
}

void enterHurt(const AiContext& ai) {
    const HealthDef& health = ai.def().health;
    ai.self.fsm.waitUntil = ai.now() + secondsToTicks(health.hurtTime);
    ai.self.healthState.uninterruptibleUntil = ai.self.fsm.waitUntil + secondsToTicks(health.interruptImmunitySeconds);
}

using FsmStateHook = void (*)(const AiContext&);

struct FsmStateRow {
    AiStateId id;
    double MoveDef::*speed;
    FsmStateHook enter;
    FsmStateHook tick;
    FsmStateHook exit;
};

constexpr auto useWalkSpeed = &MoveDef::walkSpeed;
constexpr auto useRunSpeed = &MoveDef::runSpeed;

// clang-format off
constexpr std::array fsmStates{
    //       state     speed    enter        tick      exit
    FsmStateRow{Idle,     useWalkSpeed, noStateAction,     stayAtHome, noStateAction},
    FsmStateRow{Patrol,   useWalkSpeed, noStateAction,     updatePatrol,   noStateAction},
    FsmStateRow{Wander,   useWalkSpeed, noStateAction,     updateWander,   noStateAction},
    FsmStateRow{Alert,    useWalkSpeed, enterAlert,        updateAlert,    noStateAction},
    FsmStateRow{Approach, useRunSpeed, noStateAction,     pursueTarget,   noStateAction},
    FsmStateRow{Attack,   useRunSpeed, beginAttack,      noStateAction,  interruptAbility},
    FsmStateRow{Chase,    useRunSpeed, noStateAction,     updateChase,    interruptAbility},
    FsmStateRow{Return,   useWalkSpeed, enterReturn, goHome,   noStateAction},
    FsmStateRow{Hurt,     useRunSpeed, enterHurt,      noStateAction,  noStateAction},
    FsmStateRow{Stagger,  useRunSpeed, enterHurt,      noStateAction,  noStateAction},
    FsmStateRow{Dead,     useWalkSpeed, interruptLinkTraversal,    noStateAction,  noStateAction},
};
// clang-format on
static_assert(fsmStates.size() == enumNames<AiStateId>.size() &&
              std::ranges::is_sorted(fsmStates, {}, &FsmStateRow::id));

const FsmStateRow& findFsmStateRow(AiStateId state) { return fsmStates[static_cast<std::size_t>(state)]; }

// The conditions.

bool isIgnoringTarget(const AiContext& ai) { return ai.now() < ai.self.fsm.ignoresTargetUntil; }

bool isRestingBetweenChases(const AiContext& ai) {
    const AbilityId ability = ai.kind.chaseAbility;
    return ai.def().brain.patrolBetweenChases && ai.kind.engagedState() == Chase && ability.valid() &&
           !ai.self.abilityState.ready(ability, ai.now());
}

bool noticesTarget(const AiContext& ai) {
    return ai.self.awareness.targetNoticeableTicks > secondsToTicks(ai.def().senses.reactionTime) &&
           !isIgnoringTarget(ai) && !isRestingBetweenChases(ai);
}

bool isTargetInChaseZone(const AiContext& ai) {
    return noticesTarget(ai) && ai.isInterestedInTarget() && ai.self.awareness.distance <= ai.def().senses.chaseRadius;
}

bool isTargetInVision(const AiContext& ai) { return ai.def().brain.alertsOnSight && noticesTarget(ai); }

bool hasTargetLeftVision(const AiContext& ai) {
    return !ai.isTrackingTarget() &&
           ai.haveSecondsElapsedSince(ai.self.awareness.lastKnownPositionTick, ai.def().brain.alertLingerSeconds);
}

bool hasTargetLeftAllZones(const AiContext& ai) {
    return !ai.isTargetInSenseRadius() ||
           (!ai.isTrackingTarget() &&
            ai.haveSecondsElapsedSince(ai.self.fsm.searchingSince, ai.def().senses.searchTime));
}

bool hasPatienceExpired(const AiContext& ai) {
    return ai.haveSecondsElapsedSince(ai.self.fsm.noRouteSinceTick, ai.def().brain.unreachablePatienceSeconds);
}
bool isBeyondLeash(const AiContext& ai) { return ai.kind.canPursue() && !ai.isWithinLeash(ai.self.body.position); }
bool isChaseAbilityDone(const AiContext& ai) {
    return ai.self.fsm.usedChaseAbility && ai.def().brain.patrolBetweenChases;
}
bool shouldResumeChase(const AiContext& ai) { return isTargetInChaseZone(ai) && canReachWithinLeash(ai); }
bool hasReturnedHome(const AiContext& ai) { return ai.kind.hasBodyMotion || isAtHome(ai); }
bool alwaysTransition(const AiContext& /*brain*/) { return true; }
bool hasStateTimerExpired(const AiContext& ai) { return ai.now() >= ai.self.fsm.waitUntil; }

bool isReadyToFight(const AiContext& ai) {
    return hasStateTimerExpired(ai) && ai.isTargetInSenseRadius() && !isIgnoringTarget(ai) &&
           ai.self.awareness.lastKnownPositionTick >= ai.self.fsm.stateEnteredTick;
}

bool hasRestStateChanged(const AiContext& ai) { return ai.self.fsm.state != ai.kind.restState(); }
bool hasEngagedStateChanged(const AiContext& ai) { return ai.self.fsm.state != ai.kind.engagedState(); }
bool isAlertDisabled(const AiContext& ai) { return !ai.def().brain.alertsOnSight; }

// The transitions.

AiStateId toRestState(const Archetype& kind) { return kind.restState(); }
AiStateId toEngagedState(const Archetype& kind) { return kind.engagedState(); }
AiStateId toReactingState(const Archetype& kind) { return kind.engagedState() == Chase ? Chase : Attack; }
template <AiStateId State> AiStateId toState(const Archetype& /*kind*/) { return State; }

struct FsmTransition {
    AiStateSet from;
    AiStateId (*to)(const Archetype&);
    TransitionReason reason;
    /// Null for one that is taken only on a signal.
    bool (*condition)(const AiContext&);
};

constexpr AiStateSet calmStates = restStates | AiStateSet{Alert};
constexpr AiStateSet pursuingStates{Approach, Chase};
constexpr AiStateSet hurtStates{Hurt, Stagger};
constexpr AiStateSet livingStates = calmStates | engagedStates | AiStateSet{Return};

// The first that applies is taken. While an ability runs, only a signal is: an attack plays to its end.
// clang-format off
constexpr std::array fsmTransitions{
    //         from        to              reason                 when
    FsmTransition{restStates, toRestState,           TransitionReason::EditedOrPossessed,        hasRestStateChanged},
    FsmTransition{pursuingStates,   toEngagedState,          TransitionReason::EditedOrPossessed,        hasEngagedStateChanged},
    FsmTransition{{Alert},    toRestState,           TransitionReason::EditedOrPossessed,        isAlertDisabled},
    FsmTransition{calmStates, toEngagedState,          TransitionReason::InChaseZone,   isTargetInChaseZone},
    FsmTransition{restStates, toState<Alert>,    TransitionReason::InVision,      isTargetInVision},
    FsmTransition{{Alert},    toRestState,           TransitionReason::LeftVision,    hasTargetLeftVision},
    FsmTransition{pursuingStates,   toState<Return>,   TransitionReason::Unreachable,   hasPursuitStalled},
    FsmTransition{{Chase},    toRestState,           TransitionReason::ChaseAbilityDone,      isChaseAbilityDone},
    FsmTransition{pursuingStates,   toRestState,           TransitionReason::LeftAllZones,  hasTargetLeftAllZones},
    FsmTransition{pursuingStates,   toState<Return>,   TransitionReason::LeashExceeded,       isBeyondLeash},
    FsmTransition{{Approach}, toState<Attack>,   TransitionReason::AttackInRange, canAttack},
    FsmTransition{{Attack},   toState<Approach>, TransitionReason::AttackDone,    alwaysTransition},
    FsmTransition{pursuingStates,   toState<Return>,   TransitionReason::Unreachable,   hasPatienceExpired},
    FsmTransition{{Return},   toRestState,           TransitionReason::ReachedHome,          hasReturnedHome},
    FsmTransition{{Return},   toEngagedState,          TransitionReason::InChaseZone,   shouldResumeChase},
    FsmTransition{hurtStates,    toEngagedState,          TransitionReason::Recovered,     isReadyToFight},
    FsmTransition{hurtStates,    toRestState,           TransitionReason::Recovered,     hasStateTimerExpired},
    FsmTransition{engagedStates.without({Attack, Chase, Stagger}), toReactingState, TransitionReason::Reaction, nullptr},
    FsmTransition{livingStates,     toState<Hurt>,     TransitionReason::Hit,           nullptr},
    FsmTransition{livingStates,     toState<Stagger>,  TransitionReason::PoiseBroken,   nullptr},
    FsmTransition{livingStates,     toState<Stagger>,  TransitionReason::Stunned,       nullptr},
    FsmTransition{livingStates,     toState<Dead>,     TransitionReason::ActorDied,          nullptr},
};
// clang-format on

/// Every state begins with no movement goal and no timers left from the previous one.
void takeTransition(const FsmTransition& transition, const AiContext& ai) {
    FsmState& fsm = ai.self.fsm;
    const AiStateId next = transition.to(ai.kind);
    recordGiveUp(ai, transition.reason);
    findFsmStateRow(fsm.state).exit(ai);
    // A reaction may have started an ability in any state.
    if (!transition.condition) interruptAbility(ai);
    ai.report(AiStateChanged{fsm.state, next, transition.reason});
    ai.self.agent.stop();
    fsm.state = next;
    fsm.stateEnteredTick = fsm.waitUntil = ai.now();
    fsm.resetPursuitTimers();
    fsm.usedChaseAbility = false;
    findFsmStateRow(next).enter(ai);
}

template <class Test> void takeFirstMatchingTransition(const AiContext& ai, Test applies) {
    const auto found = std::ranges::find_if(fsmTransitions, [&](const FsmTransition& transition) {
        return transition.from.has(ai.self.fsm.state) && applies(transition);
    });
    if (found != fsmTransitions.end()) takeTransition(*found, ai);
}

void applyStateSpeed(const AiContext& ai) {
    const bool keepsUp = ai.self.fsm.state == Idle && ai.def().brain.rest == RestBehavior::Follow;
    ai.self.agent.setSpeed(ai.def().move.*(keepsUp ? useRunSpeed : findFsmStateRow(ai.self.fsm.state).speed));
}

} // namespace

std::vector<FsmTransitionInfo> listFsmTransitions(const Archetype& kind) {
    std::vector<FsmTransitionInfo> transitionInfos;
    for (const FsmTransition& row : fsmTransitions)
        transitionInfos.push_back({row.from, row.to(kind), row.reason, !row.condition});
    return transitionInfos;
}

void updateFsm(const AiContext& ai) {
    if (!ai.self.abilityState.cast)
        takeFirstMatchingTransition(
            ai, [&](const FsmTransition& transition) { return transition.condition && transition.condition(ai); });
    applyStateSpeed(ai);
    // A reaction may start an ability in any state.
    if (ai.self.engaged() || !(ai.self.abilityState.cast || ai.kind.hasBodyMotion))
        findFsmStateRow(ai.self.fsm.state).tick(ai);
    if (ai.self.engaged() && !ai.self.isHurtOrStaggered()) countPursuitTick(ai);
}

void forceFsmTransition(const AiContext& ai, TransitionReason reason) {
    takeFirstMatchingTransition(
        ai, [&](const FsmTransition& transition) { return !transition.condition && transition.reason == reason; });
}

void setReportedState(const AiContext& ai, AiStateId state, TransitionReason reason) {
    FsmState& fsm = ai.self.fsm;
    if (fsm.state == state) return;
    recordGiveUp(ai, reason);
    ai.report(AiStateChanged{fsm.state, state, reason});
    fsm.state = state;
    fsm.stateEnteredTick = ai.now();
}

void refreshMoveGoalAndSpeed(const AiContext& ai) {
    Enemy& self = ai.self;
    applyStateSpeed(ai);
    self.agent.followState.plannedGoal.reset();
    self.fsm.pursuit.restart();
    if (self.fsm.state == Patrol && self.agent.goal && !ai.kind.isStationary()) moveToPatrolPoint(ai);
}

} // namespace ledgehound
