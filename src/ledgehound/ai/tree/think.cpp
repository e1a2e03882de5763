#include <ledgehound/ai/giving_up.hpp>
#include <ledgehound/ai/machine.hpp>
#include <ledgehound/ai/tree/think.hpp>

namespace ledgehound {
namespace {

using enum StateId;

/// In the others, the state machine has taken over.
constexpr StateSet treeStates = restStates | StateSet{Alert, Approach, Chase, Attack};

bool patrols(const TreePlan* plan, const TreeRun& run) {
    for (std::size_t index = 0; plan && index < run.memory.size(); ++index)
        if (run.memory[index].outcome == Outcome::Running && plan->steps[index].def.task == Task::Patrol) return true;
    return false;
}

/// Names what the tree is doing as the state machine would, by the same steps.
void showState(const Brain& brain, const TreePlan* plan, const TreeRun& run) {
    const Enemy& self = brain.self;
    const StateId& state = self.mind.state;
    if (self.arsenal.cast || run.omen.showing.on(brain.now())) {
        if (!self.engaged() && run.alerted) relabel(brain, Approach, Reason::InChaseZone);
        relabel(brain, Attack, Reason::AttackInRange);
        return;
    }
    const StateId calm = patrols(plan, run) ? Patrol : Idle;
    const StateId next = run.alerted ? Approach : calm;
    if (state == next) return;
    if (state == Attack) return relabel(brain, next, Reason::AttackDone);
    if (!self.engaged()) return relabel(brain, next, run.alerted ? Reason::InChaseZone : Reason::Tree);
    relabel(brain, next, run.alerted || brain.tracksPlayer() ? Reason::Tree : Reason::LeftAllZones);
}

/// False while the state machine has the enemy.
bool regainControl(const Brain& brain, const TreePlan* plan, TreeRun& run) {
    if (treeStates.has(brain.self.mind.state)) return true;
    if (plan) abortTree(brain, *plan, run);
    think(brain);
    run.alerted = brain.self.engaged();
    if (!treeStates.has(brain.self.mind.state)) return false;
    brain.self.agent.stop();
    return true;
}

bool strays(const Brain& brain, const TreeRun& run) {
    return brain.self.mind.state == Approach && !run.phase.valid() && brain.kind.pursues() &&
           !brain.withinLeash(brain.self.body.position);
}

/// The state machine takes it home, and then hands it back to the tree.
void giveUp(const Brain& brain, const TreePlan& plan, TreeRun& run, Reason reason) {
    abortTree(brain, plan, run);
    relabel(brain, Return, reason);
    brain.self.mind.ignoresUntil = brain.now() + ticksIn(brain.def().brain.ignoreTime);
}

} // namespace

void thinkByTree(const Brain& brain, const TreePlan* plan, TreeRun& run) {
    if (!regainControl(brain, plan, run)) return;
    if (!brain.playerInSenseRadius() && !brain.tracksPlayer()) run.alerted = false;
    // Two attacks in a row are two visits to Attack, but a telegraph and what it warns of are one.
    if (brain.self.mind.state == Attack && run.omen.showing.until == 0) showState(brain, plan, run);
    if (plan && !brain.self.arsenal.cast && hasStalled(brain)) return giveUp(brain, *plan, run, Reason::Unreachable);
    if (plan) tickTree(brain, *plan, run);
    showState(brain, plan, run);
    if (plan && strays(brain, run)) giveUp(brain, *plan, run, Reason::Leashed);
}

void restartTree(const Brain& brain, TreeRun& run) {
    brain.self.agent.stop();
    brain.self.mind.forgetPursuit();
    run = {.actor = run.actor, .phase = run.phase, .alerted = brain.self.engaged()};
}

} // namespace ledgehound
