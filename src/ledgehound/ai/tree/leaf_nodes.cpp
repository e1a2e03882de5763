#include <ledgehound/ai/combat_behavior.hpp>
#include <ledgehound/ai/pursuit_timeout.hpp>
#include <ledgehound/ai/rest_behavior.hpp>
#include <ledgehound/ai/tree/leaf_nodes.hpp>
#include <ledgehound/combat/attack_path.hpp>

#include <utility>

namespace ledgehound {
namespace {

using enum TreeNodeStatus;

TreeNodeStatus successIfDone(bool done) { return done ? Success : Running; }
Tick computeEndTick(const LeafContext& leaf) {
    return leaf.ai.now() + secondsToTicks(leaf.blackboard().resolveNumericArgument(leaf.node));
}

bool canAlwaysStart(const LeafContext& /*leaf*/) { return true; }
void noLeafAction(const LeafContext& /*leaf*/) {}
TreeNodeStatus succeed(const LeafContext& /*leaf*/) { return Success; }

// The conditions.

bool isPlayerInRange(const LeafContext& leaf) {
    return leaf.ai.isInterestedInTarget() &&
           leaf.ai.self.awareness.distance <= leaf.blackboard().resolveNumericArgument(leaf.node);
}
bool isPlayerVisible(const LeafContext& leaf) {
    return leaf.ai.isInterestedInTarget() && leaf.ai.self.awareness.seesTarget;
}

bool isAttackEligible(const LeafContext& leaf) {
    const AiContext& ai = leaf.ai;
    if (!ai.isInterestedInTarget() || ai.self.abilityState.cast) return false;
    if (!leaf.node.ability.valid()) return canAttack(ai);
    // An attack begins by turning, so its range is measured as if it had.
    AttackContext attackContext = ai.attackContext();
    attackContext.facing = ai.facingToTarget();
    return ai.isFreeToAttack() && checkEligibility(leaf.node.ability, ai.abilities(), ai.self.abilityState,
                                                   attackContext) == AttackEligibility::Eligible;
}

bool isHpBelow(const LeafContext& leaf) {
    return leaf.ai.self.healthState.hp / leaf.ai.def().health.hp < leaf.blackboard().resolveNumericArgument(leaf.node);
}
bool isGroundedOrClinging(const LeafContext& leaf) {
    return leaf.ai.self.body.grounded() || leaf.ai.self.agent.clinging();
}
bool isNearEdge(const LeafContext& leaf) { return leaf.ai.self.agent.nearLedge; }
bool isInReportedState(const LeafContext& leaf) {
    return nameOf(leaf.ai.self.fsm.state) == nameOf(leaf.node.def.reportedState);
}
bool checkVariable(const LeafContext& leaf) {
    return leaf.blackboard().read(leaf.node.variable).x >= leaf.node.def.amount;
}

// Moving.

void stopMoving(const LeafContext& leaf) {
    Enemy& self = leaf.ai.self;
    self.agent.stop();
    self.fsm.resetPursuitTimers();
}

void applyNodeSpeed(const LeafContext& leaf) {
    const MoveDef& move = leaf.ai.def().move;
    leaf.ai.self.agent.setSpeed(leaf.node.def.pace == MovePace::Walk ? move.walkSpeed : move.runSpeed);
}

bool canMove(const LeafContext& leaf) { return !leaf.ai.kind.isStationary(); }
void startMoveTo(const LeafContext& leaf) {
    leaf.ai.self.agent.moveTo({leaf.blackboard().resolveStandingPoint(leaf.node)});
}

/// One that has given up on the player does not go for it.
bool canMoveTo(const LeafContext& leaf) {
    return canMove(leaf) &&
           !(leaf.ai.self.fsm.pursuit.ignoringTarget && leaf.blackboard().nodeTargetsPlayer(leaf.node));
}

TreeNodeStatus tickMoveTo(const LeafContext& leaf) {
    if (leaf.blackboard().nodeTargetsPlayer(leaf.node)) countPursuitTick(leaf.ai);
    const Enemy& self = leaf.ai.self;
    applyNodeSpeed(leaf);
    // Something beside it in a parallel, such as an attack, has stopped it.
    if (!self.agent.goal) startMoveTo(leaf);
    // A flyer's bob keeps it from ever standing exactly anywhere.
    const bool hoversThere =
        leaf.ai.kind.flies() && distance(self.body.position, self.agent.goal->point) < self.body.size.x / 2;
    if (self.agent.isTraversingLink() || (self.agent.moving() && !hoversThere)) return Running;
    return self.agent.pathFailed ? Failure : Success;
}

bool isAwareOfTarget(const LeafContext& leaf) {
    const AiContext& ai = leaf.ai;
    return ai.isInterestedInTarget() ||
           (leaf.instance.alerted && ai.target.present && ai.self.awareness.lastKnownPositionTick >= 0);
}

void startMoveToPlayer(const LeafContext& leaf) { leaf.instance.alerted = true; }

TreeNodeStatus tickMoveToPlayer(const LeafContext& leaf) {
    const AiContext& ai = leaf.ai;
    Enemy& self = ai.self;
    const double within = leaf.blackboard().resolveNumericArgument(leaf.node);
    if (!isAwareOfTarget(leaf)) return Failure;
    countPursuitTick(ai);
    if (within > 0 ? isPlayerInRange(leaf) && !self.agent.isTraversingLink() : isAttackEligible(leaf)) return Success;
    applyNodeSpeed(leaf);
    if (within > 0 && ai.isTrackingTarget() && canMove(leaf)) {
        self.agent.moveTo({self.awareness.lastKnownPosition});
        return self.agent.moving() || self.agent.isTraversingLink() ? Running : Failure;
    }
    if (!self.abilityState.cast) pursueTarget(ai);
    if (ai.haveSecondsElapsedSince(self.fsm.searchingSince, ai.def().senses.searchTime)) leaf.instance.alerted = false;
    return leaf.instance.alerted &&
                   !ai.haveSecondsElapsedSince(self.fsm.noRouteSinceTick, ai.def().brain.unreachablePatienceSeconds)
               ? Running
               : Failure;
}

TreeNodeStatus tickPatrol(const LeafContext& leaf) {
    const int heading = leaf.ai.self.fsm.patrolPointIndex;
    applyNodeSpeed(leaf);
    updatePatrol(leaf.ai);
    if (leaf.ai.self.fsm.patrolPointIndex != heading) ++leaf.memory.count;
    return successIfDone(leaf.node.def.count > 0 && leaf.memory.count >= leaf.node.def.count);
}

void turnTowardPoint(const AiContext& ai, Vec2 point) {
    if (!ai.self.abilityState.cast) ai.turnTo(facingFromDirection(point.x - ai.self.body.position.x, ai.self.facing));
}

/// One with a `turn_time` takes that long.
TreeNodeStatus tickFaceTarget(const LeafContext& leaf) {
    const Enemy& self = leaf.ai.self;
    const Vec2 point = leaf.blackboard().read(leaf.node.pointVariable);
    turnTowardPoint(leaf.ai, point);
    return successIfDone(facingFromDirection(point.x - self.body.position.x, self.facing) == self.facing);
}

// Waiting and showing.

void startWaitTimer(const LeafContext& leaf) { leaf.memory.until = computeEndTick(leaf); }
void startRandomWaitTimer(const LeafContext& leaf) {
    const Vec2 interval = leaf.node.def.interval;
    leaf.memory.until = leaf.ai.now() + secondsToTicks(leaf.ai.self.random.between(interval.x, interval.y));
}
TreeNodeStatus tickWait(const LeafContext& leaf) { return successIfDone(leaf.ai.now() >= leaf.memory.until); }

void startAnimation(const LeafContext& leaf) {
    leaf.instance.animRequest = {{leaf.ai.now(), computeEndTick(leaf)}, leaf.node.def.animation};
}
TreeNodeStatus tickWaitForAnimation(const LeafContext& leaf) {
    return successIfDone(!leaf.instance.animRequest.tickSpan.isActive(leaf.ai.now()) &&
                         !leaf.ai.self.abilityState.cast);
}

std::size_t nodeIndexOf(const LeafContext& leaf) {
    return static_cast<std::size_t>(&leaf.memory - leaf.instance.memory.begin());
}

void startTelegraph(const LeafContext& leaf) {
    const AiContext& ai = leaf.ai;
    stopMoving(leaf);
    startWaitTimer(leaf);
    TelegraphState telegraph{nodeIndexOf(leaf), {ai.now(), leaf.memory.until}, std::nullopt, leaf.node.def.radius};
    // Later nodes aim at `target`, which must be where the marker was shown.
    if (leaf.node.pointVariable.valid())
        telegraph.at = leaf.instance.target = leaf.blackboard().resolveStandingPoint(leaf.node);
    if (telegraph.at)
        turnTowardPoint(ai, *telegraph.at);
    else if (ai.isTrackingTarget())
        turnTowardPoint(ai, ai.target.feet);
    if (!leaf.instance.telegraphs.full()) leaf.instance.telegraphs.push(telegraph);
    ai.report(TelegraphStarted{leaf.node.def.cue, telegraph.at.value_or(ai.self.body.position)});
}

void clearTelegraph(const LeafContext& leaf) {
    leaf.instance.telegraphs.eraseIf([&](const TelegraphState& each) { return each.node == nodeIndexOf(leaf); });
}

// Abilities.

void startAttack(const LeafContext& leaf) {
    leaf.instance.alerted = true;
    leaf.instance.interruptible = leaf.node.def.interruptible;
    if (leaf.node.ability.valid())
        leaf.ai.beginAbility(leaf.node.ability);
    else
        beginAttack(leaf.ai);
}

TreeNodeStatus tickUntilAbilityEnds(const LeafContext& leaf) { return successIfDone(!leaf.ai.self.abilityState.cast); }

TreeNodeStatus tickAttack(const LeafContext& leaf) {
    countPursuitTick(leaf.ai);
    return tickUntilAbilityEnds(leaf);
}

void cleanUpAttack(const LeafContext& leaf) {
    if (std::exchange(leaf.instance.interruptible, false)) leaf.ai.abilityRunner().interrupt();
}

/// A shot or a summon does not need the body, so inside a parallel it does not wait for another ability to end.
bool canFireBesideCast(const LeafContext& leaf) {
    const TreeNodeKind nodeKind = leaf.node.def.nodeKind;
    return leaf.node.insideParallel &&
           (nodeKind == TreeNodeKind::SpawnProjectile || nodeKind == TreeNodeKind::Summon) &&
           !leaf.instance.parallelCastRequests.full();
}

/// The tree says where and when, so the ability's range does not count.
bool isAbilityReady(const LeafContext& leaf) {
    const AbilityState& abilityState = leaf.ai.self.abilityState;
    const AttackEligibility eligibility =
        checkEligibility(leaf.node.ability, leaf.ai.abilities(), abilityState, leaf.ai.attackContext());
    // The cooldown of one that began earlier has not started yet.
    const bool isPending = abilityState.running(leaf.node.ability) && abilityState.cast->cooldownTicks > 0 &&
                           abilityState.cast->startTick < leaf.ai.now();
    return (!abilityState.cast || canFireBesideCast(leaf)) && !isPending &&
           abilityState.ready(leaf.node.ability, leaf.ai.now()) && eligibility != AttackEligibility::SummonLimitReached;
}

/// It does not shoot at the player if terrain would block the shot.
bool canShoot(const LeafContext& leaf) {
    const AiContext& ai = leaf.ai;
    if (!isAbilityReady(leaf)) return false;
    if (!leaf.blackboard().nodeTargetsPlayer(leaf.node)) return true;
    return !isAttackBlocked({ai.movesets, currentMovesetId(ai.self.kind), leaf.node.ability, ai.self.body,
                             ai.facingToTarget(), ai.kind.walks(), ai.target.box},
                            ai.navWorld.terrain());
}

Vec2 computeLeafAim(const LeafContext& leaf) {
    if (leaf.node.def.nodeKind != TreeNodeKind::SpawnProjectile)
        return leaf.blackboard().resolveStandingPoint(leaf.node);
    return leaf.blackboard().resolveShotAim(leaf.node);
}

/// One that is in the middle of a link lands first.
TreeNodeStatus tickInstantAbility(const LeafContext& leaf) {
    const AiContext& ai = leaf.ai;
    if (leaf.memory.count > 0) return tickUntilAbilityEnds(leaf);
    if (ai.self.agent.isTraversingLink() || (ai.self.abilityState.cast && !canFireBesideCast(leaf))) return Running;
    if (ai.self.abilityState.cast)
        leaf.instance.parallelCastRequests.push({leaf.node.ability, computeLeafAim(leaf)});
    else
        ai.beginAbilityWithoutWindup(leaf.node.ability, computeLeafAim(leaf));
    ++leaf.memory.count;
    return Running;
}

// The blackboard and phases.

bool canSetAlert(const LeafContext& leaf) {
    return !leaf.node.def.value.flag || !leaf.ai.self.fsm.pursuit.ignoringTarget;
}
void setAlert(const LeafContext& leaf) { leaf.instance.alerted = leaf.node.def.value.flag; }

void setVariable(const LeafContext& leaf) {
    const CompiledTreeNode& node = leaf.node;
    leaf.blackboard().write(node.variable, node.sourceVariable.valid() ? leaf.blackboard().read(node.sourceVariable)
                                                                       : literalToVec2(node.def.value));
}
void addToVariable(const LeafContext& leaf) {
    leaf.blackboard().write(leaf.node.variable,
                            leaf.blackboard().read(leaf.node.variable) + Vec2{leaf.node.def.amount, 0});
}

PhaseId requestedPhase(const LeafContext& leaf) {
    return leaf.node.phase.valid() ? leaf.node.phase : PhaseId{leaf.instance.phase.value + 1};
}
bool canEnterPhase(const LeafContext& leaf) {
    const PhaseId wanted = requestedPhase(leaf);
    return leaf.instance.phase.valid() && wanted != leaf.instance.phase &&
           wanted.index() < leaf.ai.def().boss.phases.size();
}
void requestPhase(const LeafContext& leaf) { leaf.instance.nextPhase = requestedPhase(leaf); }
/// The phase changes at the end of the tick, and its own tree takes over.
TreeNodeStatus tickEnterPhase(const LeafContext& /*leaf*/) { return Running; }

// clang-format off
constexpr std::array leafHandlerTable{
    //   node                    possible        start        tick           cleanUp
    LeafHandlers{TreeNodeKind::PlayerInRange,    isPlayerInRange,  noLeafAction,     succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::PlayerVisible,    isPlayerVisible,  noLeafAction,     succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::CanAttack,        isAttackEligible, noLeafAction,     succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::HpBelow,          isHpBelow,        noLeafAction,     succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::Grounded,         isGroundedOrClinging,       noLeafAction,     succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::NearEdge,         isNearEdge,       noLeafAction,     succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::StateIs,          isInReportedState,        noLeafAction,     succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::CheckVariable,               checkVariable,             noLeafAction,     succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::MoveTo,           canMoveTo,      startMoveTo,      tickMoveTo,        stopMoving},
    LeafHandlers{TreeNodeKind::MoveToPlayer,     isAwareOfTarget,  startMoveToPlayer,       tickMoveToPlayer,       stopMoving},
    LeafHandlers{TreeNodeKind::Patrol,           canMove,         noLeafAction,     tickPatrol,    stopMoving},
    LeafHandlers{TreeNodeKind::Wait,             canAlwaysStart,         startWaitTimer,    tickWait,      noLeafAction},
    LeafHandlers{TreeNodeKind::WaitRandom,       canAlwaysStart,         startRandomWaitTimer,   tickWait,      noLeafAction},
    LeafHandlers{TreeNodeKind::SetAlert,         canSetAlert,    setAlert,    succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::FaceTarget,       canAlwaysStart,         noLeafAction,     tickFaceTarget,    noLeafAction},
    LeafHandlers{TreeNodeKind::Stop,             canAlwaysStart,         stopMoving,        succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::Attack,           isAttackEligible, startAttack,      tickAttack,    cleanUpAttack},
    LeafHandlers{TreeNodeKind::WaitForAnimation, canAlwaysStart,         noLeafAction,     tickWaitForAnimation, noLeafAction},
    LeafHandlers{TreeNodeKind::PlayAnimation,    canAlwaysStart,         startAnimation,     succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::Telegraph,        canAlwaysStart,         startTelegraph,        tickWait,      clearTelegraph},
    LeafHandlers{TreeNodeKind::SpawnProjectile,  canShoot,       noLeafAction,     tickInstantAbility,       noLeafAction},
    LeafHandlers{TreeNodeKind::JumpTo,           isAbilityReady,   noLeafAction,     tickInstantAbility,       noLeafAction},
    LeafHandlers{TreeNodeKind::TeleportTo,       isAbilityReady,   noLeafAction,     tickInstantAbility,       noLeafAction},
    LeafHandlers{TreeNodeKind::Summon,           isAbilityReady,   noLeafAction,     tickInstantAbility,       noLeafAction},
    LeafHandlers{TreeNodeKind::EnterPhase,       canEnterPhase,     requestPhase, tickEnterPhase,    noLeafAction},
    LeafHandlers{TreeNodeKind::Set,              canAlwaysStart,         setVariable,         succeed,       noLeafAction},
    LeafHandlers{TreeNodeKind::Add,              canAlwaysStart,         addToVariable,         succeed,       noLeafAction},
};
// clang-format on
constexpr auto firstLeaf = static_cast<std::size_t>(leafHandlerTable.front().nodeKind);
static_assert(firstLeaf + leafHandlerTable.size() == enumNames<TreeNodeKind>.size() &&
              std::ranges::is_sorted(leafHandlerTable, {}, &LeafHandlers::nodeKind));

} // namespace

const LeafHandlers& getLeafHandlers(TreeNodeKind nodeKind) {
    return leafHandlerTable[static_cast<std::size_t>(nodeKind) - firstLeaf];
}

} // namespace ledgehound
