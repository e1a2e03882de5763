#include <ledgehound/ai/machine/state_machine.hpp>
#include <ledgehound/ai/pursuit_timeout.hpp>
#include <ledgehound/ai/tree/tree_brain.hpp>

namespace ledgehound {
namespace {

using enum AiStateId;

/// In all other states, the state machine controls the enemy.
constexpr AiStateSet treeControlledStates = restStates | AiStateSet{Alert, Approach, Chase, Attack};

bool isPatrolNodeRunning(const CompiledTree* tree, const TreeInstance& instance) {
    for (std::size_t index = 0; tree && index < instance.memory.size(); ++index)
        if (instance.memory[index].status == TreeNodeStatus::Running &&
            tree->nodes[index].def.nodeKind == TreeNodeKind::Patrol)
            return true;
    return false;
}

/// Reports the state that matches what the tree is doing, with the transitions that the state machine would take.
void updateReportedState(const AiContext& ai, const CompiledTree* tree, const TreeInstance& instance) {
    const Enemy& self = ai.self;
    const AiStateId& state = self.fsm.state;
    if (self.abilityState.cast || instance.findActiveTelegraph(ai.now())) {
        if (!self.engaged() && instance.alerted) setReportedState(ai, Approach, TransitionReason::InChaseZone);
        setReportedState(ai, Attack, TransitionReason::AttackInRange);
        return;
    }
    const AiStateId calm = isPatrolNodeRunning(tree, instance) ? Patrol : Idle;
    const AiStateId next = instance.alerted ? Approach : calm;
    if (state == next) return;
    if (state == Attack) return setReportedState(ai, next, TransitionReason::AttackDone);
    if (!self.engaged())
        return setReportedState(ai, next, instance.alerted ? TransitionReason::InChaseZone : TransitionReason::Tree);
    setReportedState(
        ai, next, instance.alerted || ai.isTrackingTarget() ? TransitionReason::Tree : TransitionReason::LeftAllZones);
}

/// False while the state machine controls the enemy.
bool tryResumeTree(const AiContext& ai, const CompiledTree* tree, TreeInstance& instance) {
    if (treeControlledStates.has(ai.self.fsm.state)) return true;
    if (tree) abortTree(ai, *tree, instance);
    updateFsm(ai);
    instance.alerted = ai.self.engaged();
    if (!treeControlledStates.has(ai.self.fsm.state)) return false;
    ai.self.agent.stop();
    return true;
}

bool isTreeEnemyBeyondLeash(const AiContext& ai, const TreeInstance& instance) {
    return ai.self.fsm.state == Approach && !instance.phase.valid() && ai.kind.canPursue() &&
           !ai.isWithinLeash(ai.self.body.position);
}

/// The state machine takes it home, and then hands it back to the tree.
void abortTreeAndReturnHome(const AiContext& ai, const CompiledTree& tree, TreeInstance& instance,
                            TransitionReason reason) {
    abortTree(ai, tree, instance);
    setReportedState(ai, Return, reason);
    ai.self.fsm.ignoresTargetUntil = ai.now() + secondsToTicks(ai.def().brain.ignorePlayerSeconds);
}

} // namespace

void updateTreeBrain(const AiContext& ai, const CompiledTree* tree, TreeInstance& instance) {
    if (!tryResumeTree(ai, tree, instance)) return;
    if (!ai.isTargetInSenseRadius() && !ai.isTrackingTarget()) instance.alerted = false;
    // Two attacks in a row are two visits to Attack, but a telegraph and what it warns of are one.
    if (ai.self.fsm.state == Attack && instance.telegraphs.empty()) updateReportedState(ai, tree, instance);
    if (tree && !ai.self.abilityState.cast && hasPursuitStalled(ai))
        return abortTreeAndReturnHome(ai, *tree, instance, TransitionReason::Unreachable);
    if (tree) tickTree(ai, *tree, instance);
    updateReportedState(ai, tree, instance);
    if (tree && isTreeEnemyBeyondLeash(ai, instance))
        abortTreeAndReturnHome(ai, *tree, instance, TransitionReason::LeashExceeded);
}

void restartTree(const AiContext& ai, TreeInstance& instance) {
    ai.self.agent.stop();
    ai.self.fsm.resetPursuitTimers();
    instance = {.actor = instance.actor, .phase = instance.phase, .alerted = ai.self.engaged()};
}

} // namespace ledgehound
