#include <ledgehound/ai/ability_destinations.hpp>
#include <ledgehound/ai/enemy_movement.hpp>
#include <ledgehound/combat/ability_motion.hpp>
#include <ledgehound/core/math.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// It does not turn round for a correction slower than this.
constexpr double minSpeedToTurn = 0.3;

/// A ground enemy stops dead, so that it never slides over a ledge that it had meant to stop at.
MoveIntent makeStopIntent(const AiContext& ai) {
    return {.skipAcceleration = ai.self.body.grounded() || ai.self.agent.clinging()};
}

AbilityMover makeAbilityMover(const AiContext& ai, CollisionQuery& collision) {
    const Enemy& self = ai.self;
    const bool hasFooting = self.body.grounded() || self.agent.clinging();
    return {
        ai.abilityRunner(), collision, ai.kind.flies(), hasFooting || ai.kind.flies(), self.speedMultiplier(ai.now()),
        self.fsm.home};
}

MoveIntent makeCastIntent(const AiContext& ai, const AbilityCast& cast, CollisionQuery& collision) {
    const Enemy& self = ai.self;
    if (!cast.movement.hasBegun && cast.definition(ai.movesets).tracks.of<MoveTrack>().empty())
        return makeStopIntent(ai);
    AbilityMover mover = makeAbilityMover(ai, collision);
    if (cast.movement.hasBegun && !cast.isLeaping() && (self.body.grounded() || self.agent.clinging()))
        mover.walkableXRange = ai.navigator.walkableXRange(ai.agentContext());
    return makeAbilityIntent(mover).value_or(makeStopIntent(ai));
}

/// False if neither a flight nor a [motion] moves it in this tick.
bool tryMoveFreely(const AiContext& ai, CollisionQuery& collision) {
    Enemy& self = ai.self;
    const std::optional<AbilityCast>& cast = self.abilityState.cast;
    if (cast && cast->isFlying()) {
        if (ai.kind.crawls()) self.agent.followState.segment.gripState = CrawlerGripState::Falling;
        flyByAbility(makeAbilityMover(ai, collision));
        return true;
    }
    if (!ai.kind.hasBodyMotion || (cast && cast->movement.kind)) return false;
    AbilityMover mover = makeAbilityMover(ai, collision);
    if (self.paused() || self.isHurtOrStaggered()) mover.speedMultiplier = 0;
    moveByBodyMotion(mover, ai.kind.moveset->bodyMotion);
    return true;
}

/// The upward speed that carries a flyer through this tick of its bob.
double advanceBob(const AiContext& ai) {
    const MoveDef& move = ai.def().move;
    double& phase = ai.self.bobPhase;
    const double before = math::sin(phase);
    phase = std::fmod(phase + move.bobFrequency * secondsPerTick, radians(360));
    return move.bobAmplitude * (math::sin(phase) - before) / secondsPerTick;
}

/// Brains request the speed that the enemy's file gives. Haste and slow are applied here.
MoveIntent steerAtScaledSpeed(const AiContext& ai) {
    NavAgent& agent = ai.self.agent;
    const double asked = std::exchange(agent.speed, agent.speed * ai.self.speedMultiplier(ai.now()));
    AgentContext agentContext = ai.agentContext();
    if (ai.kind.flies()) agentContext.bobSpeed = advanceBob(ai);
    const MoveIntent intent = ai.navigator.steer(agentContext);
    agent.speed = asked;
    return intent;
}

/// An enemy with a `turn_time` stands still until it has turned, except on a link, where it turns at once.
void faceMoveDirection(const AiContext& ai, MoveIntent& intent) {
    Enemy& self = ai.self;
    const Facing wantedFacing = facingFromDirection(intent.velocity.x, self.facing);
    if (self.agent.isTraversingLink()) self.facing = wantedFacing;
    ai.turnTo(wantedFacing);
    if (self.facing == wantedFacing) return;
    intent.velocity.x = 0;
    if (intent.fly) intent.velocity.y = 0;
}

MoveIntent makeSteeringIntent(const AiContext& ai) {
    Enemy& self = ai.self;
    MoveIntent intent = self.paused() ? makeStopIntent(ai) : steerAtScaledSpeed(ai);
    const bool underWay = self.agent.moving() || self.agent.isTraversingLink();
    if (underWay &&
        std::abs(intent.velocity.x) > std::min(minSpeedToTurn, self.agent.speed * self.speedMultiplier(ai.now()) / 2))
        faceMoveDirection(ai, intent);
    return intent;
}

MoveIntent computeMoveIntent(const AiContext& ai, CollisionQuery& collision) {
    const Enemy& self = ai.self;
    if (self.healthState.isKnockedBack(ai.now()))
        return {.velocity = self.healthState.knockbackVelocity, .skipAcceleration = true};
    // Knockback ends at once, so that its distance does not depend on acceleration.
    if (ai.now() == self.healthState.knockbackUntil) return {.skipAcceleration = true};
    return self.abilityState.cast ? makeCastIntent(ai, *self.abilityState.cast, collision) : makeSteeringIntent(ai);
}

} // namespace

void updateEnemyMovement(const AiContext& ai, CollisionQuery& collision) {
    if (ai.self.healthState.isHeld()) return;
    std::optional<AbilityCast>& cast = ai.self.abilityState.cast;
    if (cast && cast->isLeaping())
        startDueLeap(ai.abilityRunner(), [&](std::size_t track, const MoveNumbers& numbers) {
            return planLeap(ai, *cast, track, numbers.leapHeight);
        });
    if (tryMoveFreely(ai, collision) || ai.kind.isStationary()) return;

    NavAgent& agent = ai.self.agent;
    if (ai.kind.crawls() && ai.self.healthState.isKnockedBack(ai.now()))
        agent.followState.segment.gripState = CrawlerGripState::Falling;
    MoveIntent intent = computeMoveIntent(ai, collision);
    if (ai.kind.crawls() && intent.jumpSpeed > 0) agent.followState.segment.gripState = CrawlerGripState::Falling;
    intent.fly = intent.fly || ai.kind.flies() || agent.clinging();
    const std::optional<ActiveTraversal>& traversal = agent.followState.activeTraversal;
    const Body before = ai.self.body;
    move(ai.self.body, intent, traversal ? traversal->profile.motorParams : ai.kind.profile.motorParams, collision);
    if (ai.kind.usesBlocks) reportContacts(ai.abilityRunner(), before);
}

} // namespace ledgehound
