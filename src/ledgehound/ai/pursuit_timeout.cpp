#include <ledgehound/ai/combat_behavior.hpp>
#include <ledgehound/ai/pursuit_timeout.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// A target that has moved less than this stays in one place.
constexpr double targetStationaryRadius = 0.25;
/// After one give-up it tries again if that looks possible. After this many, it waits for its target to act.
constexpr int maxGiveUps = 2;
/// Time allowed beyond `unreachablePatienceSeconds`, enough to line up for a link and miss it. Two attack cycles apply
/// if they are longer.
constexpr double minStallSeconds = 6;
constexpr double minProgressSeconds = 0.05;
/// A tree that tries again within this time has been trying all along. A longer wait is its designer's choice.
constexpr Tick maxTicksBetweenTries = 4 * ticksPerSecond;

bool shouldRetryPursuit(const AiContext& ai) {
    if (ai.self.fsm.pursuit.giveUpCount >= maxGiveUps || !ai.isTrackingTarget()) return false;
    if (!ai.kind.canPursue()) return canAttack(ai);
    return ai.isWithinLeash(ai.self.body.position) && (canAttack(ai) || canReachWithinLeash(ai));
}

/// An enemy with no attack and no contact damage can do nothing more once it stands beside its target.
bool hasNothingLeftToDo(const AiContext& ai) {
    const Archetype& kind = ai.kind;
    const NavAgent& agent = ai.self.agent;
    return kind.attackRangeMask == kind.attackRanges.contactDamageRangeMask() && !kind.attackRanges.hasContactDamage &&
           kind.canPursue() && !agent.moving() && !agent.pathFailed;
}

/// Asks for the route once a second, and not all in the same tick.
bool hasShortenedRoute(const AiContext& ai) {
    Enemy& self = ai.self;
    if ((ai.now() + self.id.value) % ticksPerSecond != 0 || !self.agent.goal) return false;
    double& shortest = self.fsm.pursuit.shortestRouteSeconds;
    const auto seconds = ai.navigator.routeSecondsToGoal(ai.agentContext(), *self.agent.goal);
    if (!seconds || *seconds > shortest - minProgressSeconds) return false;
    shortest = *seconds;
    return true;
}

/// Its abilities may carry it to its target with no route.
bool hasComeCloser(const AiContext& ai) {
    double& shortest = ai.self.fsm.pursuit.shortestDistance;
    if (!ai.kind.usesBlocks || ai.self.awareness.distance > shortest - targetStationaryRadius) return false;
    shortest = ai.self.awareness.distance;
    return true;
}

} // namespace

void updatePursuitState(const AiContext& ai) {
    PursuitState& pursuit = ai.self.fsm.pursuit;
    const Target& target = ai.target;
    if (!target.present || target.attacking || distance(target.feet, pursuit.targetPosition) > targetStationaryRadius) {
        // A target that moves about out of its reach is no reason to try the same again.
        pursuit = {.targetPosition = target.feet,
                   .giveUpCount = pursuit.giveUpCount > 0 && ai.isTargetInSenseRadius() ? 1 : 0};
    }
    pursuit.ignoringTarget = pursuit.giveUpCount > 0 && !ai.self.engaged() && !shouldRetryPursuit(ai);
}

void countPursuitTick(const AiContext& ai) {
    const bool queueMoves = ai.self.isWaitingOnOtherEnemies() && ai.target.lastReachedTick == ai.now() - 1;
    PursuitState& pursuit = ai.self.fsm.pursuit;
    const Tick sinceLast = ai.now() - std::exchange(pursuit.lastCountedTick, ai.now());
    pursuit.stalledTicks += sinceLast <= maxTicksBetweenTries ? sinceLast : 1;
    // One that moves by a [motion] has no route to give up on.
    if (queueMoves || ai.kind.hasBodyMotion || hasNothingLeftToDo(ai) || hasShortenedRoute(ai) || hasComeCloser(ai))
        pursuit.stalledTicks = 0;
}

bool hasPursuitStalled(const AiContext& ai) {
    const Enemy& self = ai.self;
    const double seconds =
        ai.def().brain.unreachablePatienceSeconds + std::max(minStallSeconds, 2 * ai.kind.maxAttackCycleSeconds);
    const double overdue = self.fsm.pursuit.stalledTicks - seconds * ticksPerSecond;
    if (overdue <= 0) return false;
    // On its way, it may have to wait for a moving platform to come round, twice.
    const auto mayWaitFor = [&](const MovingPlatform& platform) { return overdue <= 2.0 * platform.period(); };
    return !self.agent.moving() || std::ranges::none_of(ai.navWorld.terrain().platforms(), mayWaitFor);
}

void recordGiveUp(const AiContext& ai, TransitionReason reason) {
    if (!EnumSet{TransitionReason::Unreachable, TransitionReason::LeashExceeded, TransitionReason::LeftAllZones}.has(
            reason))
        return;
    PursuitState& pursuit = ai.self.fsm.pursuit;
    // After a stall, a route or an attack that looks possible is known not to be.
    const int giveUpCount = hasPursuitStalled(ai) ? maxGiveUps : pursuit.giveUpCount + 1;
    pursuit = {.targetPosition = pursuit.targetPosition, .giveUpCount = giveUpCount, .ignoringTarget = true};
}

} // namespace ledgehound
