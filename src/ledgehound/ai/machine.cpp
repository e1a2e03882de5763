#include <ledgehound/ai/chart.hpp>
#include <ledgehound/ai/fighting.hpp>
#include <ledgehound/ai/giving_up.hpp>
#include <ledgehound/ai/machine.hpp>
#include <ledgehound/ai/resting.hpp>

namespace ledgehound {
namespace {

using enum StateId;

// The states.

void nothing(const Brain& /*brain*/) {}
void face(const Brain& brain) { brain.facePlayer(); }
void dropAbility(const Brain& brain) { brain.caster().interrupt(); }
void dropLink(const Brain& brain) { brain.navigator.interrupt(brain.traveller()); }

void watch(const Brain& brain) {
    if (brain.tracksPlayer()) brain.facePlayer();
}

void turnForHome(const Brain& brain) {
    if (brain.kind.pursues()) brain.self.mind.ignoresUntil = brain.now() + ticksIn(brain.def().brain.ignoreTime);
}

void flinch(const Brain& brain) {
    const HealthDef& health = brain.def().health;
    brain.self.mind.waitUntil = brain.now() + ticksIn(health.hurtTime);
    brain.self.vitals.steadyUntil = brain.self.mind.waitUntil + ticksIn(health.hurtImmunity);
}

using Hook = void (*)(const Brain&);

struct StateRow {
    StateId id;
    double MoveDef::*speed;
    Hook enter;
    Hook tick;
    Hook exit;
};

constexpr auto walking = &MoveDef::walkSpeed;
constexpr auto running = &MoveDef::runSpeed;

// clang-format off
constexpr std::array states{
    //       state     speed    enter        tick      exit
    StateRow{Idle,     walking, nothing,     keepPost, nothing},
    StateRow{Patrol,   walking, nothing,     patrol,   nothing},
    StateRow{Wander,   walking, nothing,     wander,   nothing},
    StateRow{Alert,    walking, face,        watch,    nothing},
    StateRow{Approach, running, nothing,     pursue,   nothing},
    StateRow{Attack,   running, attack,      nothing,  dropAbility},
    StateRow{Chase,    running, nothing,     chase,    dropAbility},
    StateRow{Return,   walking, turnForHome, goHome,   nothing},
    StateRow{Hurt,     running, flinch,      nothing,  nothing},
    StateRow{Stagger,  running, flinch,      nothing,  nothing},
    StateRow{Dead,     walking, dropLink,    nothing,  nothing},
};
// clang-format on
static_assert(states.size() == enumNames<StateId>.size() && std::ranges::is_sorted(states, {}, &StateRow::id));

const StateRow& rowOf(StateId state) { return states[static_cast<std::size_t>(state)]; }

// The conditions.

bool ignoresPlayer(const Brain& brain) { return brain.now() < brain.self.mind.ignoresUntil; }

bool restsBetweenChases(const Brain& brain) {
    const AbilityId ability = brain.kind.chaseAbility;
    return brain.def().brain.patrolBetweenChases && brain.kind.fightState() == Chase && ability.valid() &&
           !brain.self.arsenal.ready(ability, brain.now());
}

bool noticesPlayer(const Brain& brain) {
    return brain.self.awareness.noticedFor > ticksIn(brain.def().senses.reactionTime) && !ignoresPlayer(brain) &&
           !restsBetweenChases(brain);
}

bool inChaseZone(const Brain& brain) {
    return noticesPlayer(brain) && brain.heedsPlayer() &&
           brain.self.awareness.distance <= brain.def().senses.chaseRadius;
}

bool inVision(const Brain& brain) { return brain.def().brain.alerts && noticesPlayer(brain); }

bool leftVision(const Brain& brain) {
    return !brain.tracksPlayer() && brain.lasted(brain.self.awareness.lastKnownAt, brain.def().brain.alertLinger);
}

bool leftAllZones(const Brain& brain) {
    return !brain.playerInSenseRadius() ||
           (!brain.tracksPlayer() && brain.lasted(brain.self.mind.searchingSince, brain.def().senses.searchTime));
}

bool outOfPatience(const Brain& brain) {
    return brain.lasted(brain.self.mind.blockedSince, brain.def().brain.patience);
}
bool leashed(const Brain& brain) { return brain.kind.pursues() && !brain.withinLeash(brain.self.body.position); }
bool dashDone(const Brain& brain) { return brain.self.mind.dashed && brain.def().brain.patrolBetweenChases; }
bool worthTurningFor(const Brain& brain) { return inChaseZone(brain) && canReachWithinLeash(brain); }
bool always(const Brain& /*brain*/) { return true; }
bool timeIsUp(const Brain& brain) { return brain.now() >= brain.self.mind.waitUntil; }

bool readyToFight(const Brain& brain) {
    return timeIsUp(brain) && brain.playerInSenseRadius() && !ignoresPlayer(brain) &&
           brain.self.awareness.lastKnownAt >= brain.self.mind.enteredAt;
}

bool restsAnotherWay(const Brain& brain) { return brain.self.mind.state != brain.kind.restState(); }
bool fightsAnotherWay(const Brain& brain) { return brain.self.mind.state != brain.kind.fightState(); }
bool alertsNoMore(const Brain& brain) { return !brain.def().brain.alerts; }

// The transitions.

StateId rest(const Kind& kind) { return kind.restState(); }
StateId fight(const Kind& kind) { return kind.fightState(); }
template <StateId State> StateId just(const Kind& /*kind*/) { return State; }

struct Transition {
    StateSet from;
    StateId (*to)(const Kind&);
    Reason reason;
    /// Null for one that is taken only on a signal.
    bool (*when)(const Brain&);
};

constexpr StateSet calmStates = restStates | StateSet{Alert};
constexpr StateSet pursuing{Approach, Chase};
constexpr StateSet reeling{Hurt, Stagger};
constexpr StateSet living = calmStates | engagedStates | StateSet{Return};

// The first that applies is taken. While an ability runs, only a signal is: an attack plays to its end.
// clang-format off
constexpr std::array transitions{
    //         from        to              reason                 when
    Transition{restStates, rest,           Reason::Edited,        restsAnotherWay},
    Transition{pursuing,   fight,          Reason::Edited,        fightsAnotherWay},
    Transition{{Alert},    rest,           Reason::Edited,        alertsNoMore},
    Transition{calmStates, fight,          Reason::InChaseZone,   inChaseZone},
    Transition{restStates, just<Alert>,    Reason::InVision,      inVision},
    Transition{{Alert},    rest,           Reason::LeftVision,    leftVision},
    Transition{pursuing,   just<Return>,   Reason::Unreachable,   hasStalled},
    Transition{{Chase},    rest,           Reason::DashDone,      dashDone},
    Transition{pursuing,   rest,           Reason::LeftAllZones,  leftAllZones},
    Transition{pursuing,   just<Return>,   Reason::Leashed,       leashed},
    Transition{{Approach}, just<Attack>,   Reason::AttackInRange, canAttack},
    Transition{{Attack},   just<Approach>, Reason::AttackDone,    always},
    Transition{pursuing,   just<Return>,   Reason::Unreachable,   outOfPatience},
    Transition{{Return},   rest,           Reason::Home,          isHome},
    Transition{{Return},   fight,          Reason::InChaseZone,   worthTurningFor},
    Transition{reeling,    fight,          Reason::Recovered,     readyToFight},
    Transition{reeling,    rest,           Reason::Recovered,     timeIsUp},
    Transition{living,     just<Hurt>,     Reason::Hit,           nullptr},
    Transition{living,     just<Stagger>,  Reason::PoiseBroken,   nullptr},
    Transition{living,     just<Stagger>,  Reason::Stunned,       nullptr},
    Transition{living,     just<Dead>,     Reason::Died,          nullptr},
};
// clang-format on

/// Every state begins with no orders and no timers left over from the last.
void take(const Transition& transition, const Brain& brain) {
    Mind& mind = brain.self.mind;
    const StateId next = transition.to(brain.kind);
    rememberGivingUp(brain, transition.reason);
    rowOf(mind.state).exit(brain);
    brain.report(StateChanged{mind.state, next, transition.reason});
    brain.self.agent.stop();
    mind.state = next;
    mind.enteredAt = mind.waitUntil = brain.now();
    mind.forgetPursuit();
    mind.dashed = false;
    rowOf(next).enter(brain);
}

template <class Test> void takeFirst(const Brain& brain, Test applies) {
    const auto found = std::ranges::find_if(transitions, [&](const Transition& transition) {
        return transition.from.has(brain.self.mind.state) && applies(transition);
    });
    if (found != transitions.end()) take(*found, brain);
}

void setPace(const Brain& brain) { brain.self.agent.setSpeed(brain.def().move.*rowOf(brain.self.mind.state).speed); }

} // namespace

std::vector<Arrow> arrowsOf(const Kind& kind) {
    std::vector<Arrow> arrows;
    for (const Transition& row : transitions) arrows.push_back({row.from, row.to(kind), row.reason, !row.when});
    return arrows;
}

void think(const Brain& brain) {
    if (!brain.self.arsenal.cast)
        takeFirst(brain, [&](const Transition& transition) { return transition.when && transition.when(brain); });
    setPace(brain);
    rowOf(brain.self.mind.state).tick(brain);
    if (brain.self.engaged() && !brain.self.reeling()) countPursuitTick(brain);
}

void signal(const Brain& brain, Reason reason) {
    takeFirst(brain, [&](const Transition& transition) { return !transition.when && transition.reason == reason; });
}

void relabel(const Brain& brain, StateId state, Reason reason) {
    Mind& mind = brain.self.mind;
    if (mind.state == state) return;
    rememberGivingUp(brain, reason);
    brain.report(StateChanged{mind.state, state, reason});
    mind.state = state;
    mind.enteredAt = brain.now();
}

void reconsider(const Brain& brain) {
    Enemy& self = brain.self;
    setPace(brain);
    self.agent.itinerary.plannedFor.reset();
    self.mind.pursuit.restart();
    if (self.mind.state == Patrol && self.agent.goal && !brain.kind.still()) headForPatrolPoint(brain);
}

} // namespace ledgehound
