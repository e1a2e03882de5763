#include <ledgehound/ai/fighting.hpp>
#include <ledgehound/ai/giving_up.hpp>
#include <ledgehound/ai/resting.hpp>
#include <ledgehound/ai/tree/leaves.hpp>
#include <ledgehound/combat/attack_path.hpp>

#include <utility>

namespace ledgehound {
namespace {

using enum Outcome;

Outcome doneIf(bool done) { return done ? Success : Running; }
Tick endOf(const Job& job) { return job.brain.now() + ticksIn(job.board().amountOf(job.step)); }

bool always(const Job& /*job*/) { return true; }
void nothing(const Job& /*job*/) {}
Outcome succeed(const Job& /*job*/) { return Success; }

// The conditions.

bool playerInRange(const Job& job) {
    return job.brain.heedsPlayer() && job.brain.self.awareness.distance <= job.board().amountOf(job.step);
}
bool playerVisible(const Job& job) { return job.brain.heedsPlayer() && job.brain.self.awareness.seesPlayer; }

bool attackEligible(const Job& job) {
    const Brain& brain = job.brain;
    if (!brain.heedsPlayer() || brain.self.arsenal.cast) return false;
    if (!job.step.ability.valid()) return canAttack(brain);
    // An attack begins by turning, so its range is measured as if it had.
    Situation situation = brain.situation();
    situation.facing = brain.facingToPlayer();
    return brain.freeToAttack() && eligibilityOf(job.step.ability, brain.def().abilities, brain.self.arsenal,
                                                 situation) == Eligibility::Eligible;
}

bool hpBelow(const Job& job) {
    return job.brain.self.vitals.hp / job.brain.def().health.hp < job.board().amountOf(job.step);
}
bool grounded(const Job& job) { return job.brain.self.body.grounded() || job.brain.self.agent.clinging(); }
bool nearEdge(const Job& job) { return job.brain.self.agent.nearEdge; }
bool stateIs(const Job& job) { return nameOf(job.brain.self.mind.state) == nameOf(job.step.def.bearing); }
bool is(const Job& job) { return job.board().read(job.step.variable).x >= job.step.def.amount; }

// Moving.

void halt(const Job& job) {
    Enemy& self = job.brain.self;
    self.agent.stop();
    self.mind.forgetPursuit();
}

void keepPace(const Job& job) {
    const MoveDef& move = job.brain.def().move;
    job.brain.self.agent.setSpeed(job.step.def.pace == Pace::Walk ? move.walkSpeed : move.runSpeed);
}

bool mobile(const Job& job) { return !job.brain.kind.still(); }
void setOut(const Job& job) { job.brain.self.agent.moveTo({job.board().footingOf(job.step)}); }

/// One that has given up on the player does not go for it.
bool mayMoveTo(const Job& job) {
    return mobile(job) && !(job.brain.self.mind.pursuit.ignoring && job.board().placeIsPlayer(job.step));
}

Outcome arrive(const Job& job) {
    if (job.board().placeIsPlayer(job.step)) countPursuitTick(job.brain);
    const Enemy& self = job.brain.self;
    keepPace(job);
    // Something beside it in a parallel, such as an attack, has stopped it.
    if (!self.agent.goal) setOut(job);
    // A flyer's bob keeps it from ever standing exactly anywhere.
    const bool hoversThere =
        job.brain.kind.flies() && distance(self.body.position, self.agent.goal->point) < self.body.size.x / 2;
    if (self.agent.inLink() || (self.agent.moving() && !hoversThere)) return Running;
    return self.agent.pathFailed ? Failure : Success;
}

bool knowsOfPlayer(const Job& job) {
    const Brain& brain = job.brain;
    return brain.heedsPlayer() || (job.run.alerted && brain.quarry.present && brain.self.awareness.lastKnownAt >= 0);
}

void alert(const Job& job) { job.run.alerted = true; }

Outcome closeIn(const Job& job) {
    const Brain& brain = job.brain;
    Enemy& self = brain.self;
    const double within = job.board().amountOf(job.step);
    if (!knowsOfPlayer(job)) return Failure;
    countPursuitTick(brain);
    if (within > 0 ? playerInRange(job) && !self.agent.inLink() : attackEligible(job)) return Success;
    keepPace(job);
    if (within > 0 && brain.tracksPlayer() && mobile(job)) {
        self.agent.moveTo({self.awareness.lastKnown});
        return self.agent.moving() || self.agent.inLink() ? Running : Failure;
    }
    if (!self.arsenal.cast) pursue(brain);
    if (brain.lasted(self.mind.searchingSince, brain.def().senses.searchTime)) job.run.alerted = false;
    return job.run.alerted && !brain.lasted(self.mind.blockedSince, brain.def().brain.patience) ? Running : Failure;
}

Outcome walkRounds(const Job& job) {
    const int heading = job.brain.self.mind.patrolIndex;
    keepPace(job);
    patrol(job.brain);
    if (job.brain.self.mind.patrolIndex != heading) ++job.memory.count;
    return doneIf(job.step.def.count > 0 && job.memory.count >= job.step.def.count);
}

void turnTo(const Brain& brain, Vec2 point) {
    if (!brain.self.arsenal.cast) brain.turnTo(facingAlong(point.x - brain.self.body.position.x, brain.self.facing));
}

/// One with a `turn_time` takes that long.
Outcome faceTarget(const Job& job) {
    const Enemy& self = job.brain.self;
    const Vec2 point = job.board().read(job.step.place);
    turnTo(job.brain, point);
    return doneIf(facingAlong(point.x - self.body.position.x, self.facing) == self.facing);
}

// Waiting and showing.

void setTimer(const Job& job) { job.memory.until = endOf(job); }
void drawTimer(const Job& job) {
    const Vec2 interval = job.step.def.interval;
    job.memory.until = job.brain.now() + ticksIn(job.brain.self.random.between(interval.x, interval.y));
}
Outcome timeIsUp(const Job& job) { return doneIf(job.brain.now() >= job.memory.until); }

void animate(const Job& job) { job.run.gesture = {{job.brain.now(), endOf(job)}, job.step.def.animation}; }
Outcome animationOver(const Job& job) {
    return doneIf(!job.run.gesture.showing.on(job.brain.now()) && !job.brain.self.arsenal.cast);
}

void warn(const Job& job) {
    const Brain& brain = job.brain;
    halt(job);
    setTimer(job);
    job.run.omen = {{brain.now(), job.memory.until}, std::nullopt, job.step.def.radius};
    // What follows is aimed at `target`, and must go where the mark was shown.
    if (job.step.place.valid()) job.run.omen.at = job.run.target = job.board().footingOf(job.step);
    if (job.run.omen.at)
        turnTo(brain, *job.run.omen.at);
    else if (brain.tracksPlayer())
        turnTo(brain, brain.quarry.feet);
    brain.report(Telegraphed{job.step.def.cue, job.run.omen.at.value_or(brain.self.body.position)});
}
void dropOmen(const Job& job) { job.run.omen = {}; }

// Abilities.

void strike(const Job& job) {
    job.run.alerted = true;
    job.run.interruptible = job.step.def.interruptible;
    if (job.step.ability.valid())
        job.brain.begin(job.step.ability);
    else
        attack(job.brain);
}

Outcome abilityOver(const Job& job) { return doneIf(!job.brain.self.arsenal.cast); }

Outcome strikeOver(const Job& job) {
    countPursuitTick(job.brain);
    return abilityOver(job);
}

void endStrike(const Job& job) {
    if (std::exchange(job.run.interruptible, false)) job.brain.caster().interrupt();
}

/// The tree says where and when, so the ability's range does not count.
bool abilityReady(const Job& job) {
    const Arsenal& arsenal = job.brain.self.arsenal;
    const Eligibility standing =
        eligibilityOf(job.step.ability, job.brain.def().abilities, arsenal, job.brain.situation());
    return !arsenal.cast && arsenal.ready(job.step.ability, job.brain.now()) && standing != Eligibility::EnoughSummons;
}

/// It holds a shot at the player that terrain would stop.
bool mayShoot(const Job& job) {
    const Brain& brain = job.brain;
    if (!abilityReady(job)) return false;
    if (!job.board().placeIsPlayer(job.step)) return true;
    const Technique& shot = brain.def().abilities[job.step.ability.index()].technique;
    return !isBlocked({shot, brain.self.body, brain.facingToPlayer(), brain.kind.walks(), brain.quarry.box},
                      brain.atlas.terrain());
}

Vec2 aimOf(const Job& job) {
    if (job.step.def.task != Task::SpawnProjectile) return job.board().footingOf(job.step);
    return job.board().shotAimOf(job.step);
}

/// One that is in the middle of a link lands first.
Outcome perform(const Job& job) {
    const Brain& brain = job.brain;
    if (job.memory.count > 0) return abilityOver(job);
    if (brain.self.agent.inLink() || brain.self.arsenal.cast) return Running;
    brain.perform(job.step.ability, aimOf(job));
    ++job.memory.count;
    return Running;
}

// The blackboard and phases.

bool maySetAlert(const Job& job) { return !job.step.def.value.flag || !job.brain.self.mind.pursuit.ignoring; }
void setAlert(const Job& job) { job.run.alerted = job.step.def.value.flag; }

void set(const Job& job) {
    const PlanStep& step = job.step;
    job.board().write(step.variable, step.source.valid() ? job.board().read(step.source) : valueOf(step.def.value));
}
void add(const Job& job) {
    job.board().write(job.step.variable, job.board().read(job.step.variable) + Vec2{job.step.def.amount, 0});
}

PhaseId phaseWanted(const Job& job) {
    return job.step.phase.valid() ? job.step.phase : PhaseId{job.run.phase.value + 1};
}
bool phaseAhead(const Job& job) {
    const PhaseId wanted = phaseWanted(job);
    return job.run.phase.valid() && wanted != job.run.phase && wanted.index() < job.brain.def().boss.phases.size();
}
void askForPhase(const Job& job) { job.run.nextPhase = phaseWanted(job); }
/// The phase changes at the end of the tick, and its own tree takes over.
Outcome awaitPhase(const Job& /*job*/) { return Running; }

// clang-format off
constexpr std::array leaves{
    //   task                    possible        start        tick           cleanUp
    Leaf{Task::PlayerInRange,    playerInRange,  nothing,     succeed,       nothing},
    Leaf{Task::PlayerVisible,    playerVisible,  nothing,     succeed,       nothing},
    Leaf{Task::CanAttack,        attackEligible, nothing,     succeed,       nothing},
    Leaf{Task::HpBelow,          hpBelow,        nothing,     succeed,       nothing},
    Leaf{Task::Grounded,         grounded,       nothing,     succeed,       nothing},
    Leaf{Task::NearEdge,         nearEdge,       nothing,     succeed,       nothing},
    Leaf{Task::StateIs,          stateIs,        nothing,     succeed,       nothing},
    Leaf{Task::Is,               is,             nothing,     succeed,       nothing},
    Leaf{Task::MoveTo,           mayMoveTo,      setOut,      arrive,        halt},
    Leaf{Task::MoveToPlayer,     knowsOfPlayer,  alert,       closeIn,       halt},
    Leaf{Task::Patrol,           mobile,         nothing,     walkRounds,    halt},
    Leaf{Task::Wait,             always,         setTimer,    timeIsUp,      nothing},
    Leaf{Task::WaitRandom,       always,         drawTimer,   timeIsUp,      nothing},
    Leaf{Task::SetAlert,         maySetAlert,    setAlert,    succeed,       nothing},
    Leaf{Task::FaceTarget,       always,         nothing,     faceTarget,    nothing},
    Leaf{Task::Stop,             always,         halt,        succeed,       nothing},
    Leaf{Task::Attack,           attackEligible, strike,      strikeOver,    endStrike},
    Leaf{Task::WaitForAnimation, always,         nothing,     animationOver, nothing},
    Leaf{Task::PlayAnimation,    always,         animate,     succeed,       nothing},
    Leaf{Task::Telegraph,        always,         warn,        timeIsUp,      dropOmen},
    Leaf{Task::SpawnProjectile,  mayShoot,       nothing,     perform,       nothing},
    Leaf{Task::JumpTo,           abilityReady,   nothing,     perform,       nothing},
    Leaf{Task::TeleportTo,       abilityReady,   nothing,     perform,       nothing},
    Leaf{Task::Summon,           abilityReady,   nothing,     perform,       nothing},
    Leaf{Task::EnterPhase,       phaseAhead,     askForPhase, awaitPhase,    nothing},
    Leaf{Task::Set,              always,         set,         succeed,       nothing},
    Leaf{Task::Add,              always,         add,         succeed,       nothing},
};
// clang-format on
constexpr auto firstLeaf = static_cast<std::size_t>(leaves.front().task);
static_assert(firstLeaf + leaves.size() == enumNames<Task>.size() && std::ranges::is_sorted(leaves, {}, &Leaf::task));

} // namespace

const Leaf& leafOf(Task task) { return leaves[static_cast<std::size_t>(task) - firstLeaf]; }

} // namespace ledgehound
