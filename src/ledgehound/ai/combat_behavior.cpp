#include <ledgehound/ai/combat_behavior.hpp>
#include <ledgehound/ai/keep_distance.hpp>
#include <ledgehound/combat/hit_shape.hpp>

namespace ledgehound {
namespace {

/// A search consists of this many looks, alternating between the two sides.
constexpr Tick searchLookCount = 3;

/// With no attack ready, any attack's range is a goal, so that it keeps its distance during the cooldowns.
NavGoal makeAttackGoal(const AiContext& ai) {
    AttackRangeMask ready = 0;
    for (std::size_t index = 0; index < ai.abilities().size(); ++index)
        if (ai.self.abilityState.ready(AbilityId::at(index), ai.now())) ready |= 1U << index;
    ready &= ai.kind.attackRangeMask;
    const AttackRangeMask allowed = ai.kind.attackRangeMask & ~ai.self.abilityState.disabledAbilityMask;
    return {ai.self.awareness.lastKnownPosition, ready != 0 ? ready : allowed, allowed};
}

/// Tracks the tick since which a condition has been true without a break.
void trackSince(bool holds, std::optional<Tick>& since, Tick now) {
    since = holds ? std::optional{since.value_or(now)} : std::nullopt;
}

/// True if none of its attacks can be used from where it stands, and its target is not coming nearer.
bool isStuckOutOfAttackPosition(const AiContext& ai) {
    const Enemy& self = ai.self;
    if (self.fsm.pursuit.stalledTicks == 0 || self.agent.moving() || self.agent.isTraversingLink() ||
        self.isWaitingOnOtherEnemies())
        return false;
    if (ai.kind.attackRangeMask == ai.kind.attackRanges.contactDamageRangeMask()) return !ai.kind.canPursue();
    const AttackRangeMask allowed = ai.kind.attackRangeMask & ~self.abilityState.disabledAbilityMask;
    return findReadyAttacksOutOfPosition(ai) == allowed;
}

void approachTarget(const AiContext& ai) {
    Enemy& self = ai.self;
    self.fsm.searchingSince.reset();
    if (ai.kind.canPursue() && tryKeepDistanceFromTarget(ai)) return;
    const bool touches = ai.kind.attackRangeMask == ai.kind.attackRanges.contactDamageRangeMask() &&
                         areTouching(self.body.box(), ai.target.box);
    if (ai.kind.canPursue() && !touches)
        self.agent.moveTo(makeAttackGoal(ai));
    else
        self.agent.stop();
    // An enemy with a `turn_time` must keep turning, even while a moving player gives it a new goal in every tick.
    const bool stands = !self.agent.moving() || (ai.def().move.turnTime > 0 && self.body.velocity.x == 0);
    if (stands && !self.agent.isTraversingLink()) ai.faceTarget();
    trackSince(!ai.kind.hasBodyMotion && (self.agent.pathFailed || isStuckOutOfAttackPosition(ai)),
               self.fsm.noRouteSinceTick, ai.now());
}

void searchLastKnownPosition(const AiContext& ai) {
    Enemy& self = ai.self;
    self.fsm.noRouteSinceTick.reset();
    if (!self.fsm.searchingSince) {
        if (ai.kind.canPursue()) self.agent.moveTo({self.awareness.lastKnownPosition});
        const bool there = distance(self.body.position, self.awareness.lastKnownPosition) < self.body.size.x / 2;
        if (self.agent.moving() && !there) return;
        self.agent.stop();
        self.fsm.searchingSince = ai.now();
    }
    const Tick spent = ai.now() - *self.fsm.searchingSince;
    const Tick look = std::max(ticksPerSecond / 2, secondsToTicks(ai.def().senses.searchTime) / searchLookCount);
    if (spent > 0 && spent % look == 0) self.facing = facingFromDirection(-sign(self.facing), self.facing);
}

bool isAbilityEligible(const AiContext& ai, AbilityId ability) {
    return checkEligibility(ability, ai.abilities(), ai.self.abilityState, ai.attackContext()) ==
           AttackEligibility::Eligible;
}

/// Its first eligible reflex. Only a reflex that is an attack needs an attack token.
AbilityId findEligibleReflex(const AiContext& ai) {
    const std::vector<AbilityDef>& abilities = ai.abilities();
    if (ai.self.agent.isTraversingLink()) return {};
    for (const std::string& id : ai.def().brain.reflexAbilityIds) {
        const AbilityId ability = findAbility(abilities, id);
        if (abilities[ability.index()].category == AbilityCategory::Attack && !ai.isFreeToAttack()) continue;
        if (isAbilityEligible(ai, ability)) return ability;
    }
    return {};
}

} // namespace

void pursueTarget(const AiContext& ai) {
    if (ai.isTrackingTarget())
        approachTarget(ai);
    else
        searchLastKnownPosition(ai);
}

void updateChase(const AiContext& ai) {
    Enemy& self = ai.self;
    if (self.abilityState.cast) return;
    const AbilityId ability = ai.kind.chaseAbility;
    if (const AbilityId reflex = findEligibleReflex(ai); reflex.valid()) {
        ai.beginAbility(reflex);
    } else if (ability.valid() && ai.isFreeToAttack() && isAbilityEligible(ai, ability)) {
        ai.beginAbility(ability);
        self.fsm.usedChaseAbility = true;
        self.fsm.resetPursuitTimers();
    } else {
        pursueTarget(ai);
    }
}

bool canAttack(const AiContext& ai) {
    if (findEligibleReflex(ai).valid()) return true;
    if (!ai.isFreeToAttack()) return false;
    // One is enough, and a lob is costly to rate.
    const AttackContext attackContext = ai.attackContext();
    const std::span<const AbilityDef> abilities = ai.abilities();
    for (std::size_t index = 0; index < abilities.size(); ++index)
        if (abilities[index].category == AbilityCategory::Attack &&
            checkEligibility(AbilityId::at(index), abilities, ai.self.abilityState, attackContext) ==
                AttackEligibility::Eligible)
            return true;
    return false;
}

void beginAttack(const AiContext& ai) {
    const AbilityId reflex = findEligibleReflex(ai);
    if (reflex.valid()) return ai.beginAbility(reflex);
    const AttackRatings options = ai.attackRatings();
    if (ai.attackDecisions) ai.attackDecisions->push_back({ai.self.id, options});
    ai.beginAbility(pickAttack(options, ai.self.random));
}

bool wantsAttackToken(const AiContext& ai) {
    // An enemy much farther away than the waiting ones would use up its token's time just to get there.
    constexpr double tokenRangeMargin = 2;
    const Enemy& self = ai.self;
    const BrainDef& def = ai.def().brain;
    if (!self.engaged() || self.isHurtOrStaggered() || self.paused() || self.abilityState.cast) return false;
    const bool near =
        ai.kind.canPursue() && ai.isTrackingTarget() &&
        self.awareness.distance <=
            std::max({def.attackTurnWaitDistance, def.keepAwayDistance, ai.kind.maxAttackRange}) + tokenRangeMargin;
    if (ai.kind.attackRangeMask == ai.kind.attackRanges.contactDamageRangeMask()) return near;
    const AttackContext attackContext = ai.attackContext();
    for (std::size_t index = 0; index < ai.abilities().size(); ++index) {
        const AbilityId ability = AbilityId::at(index);
        if ((ai.kind.attackRangeMask >> index & 1U) == 0 || !self.abilityState.ready(ability, ai.now())) continue;
        if (near ||
            checkEligibility(ability, ai.abilities(), self.abilityState, attackContext) == AttackEligibility::Eligible)
            return true;
    }
    return false;
}

bool canReachWithinLeash(const AiContext& ai) {
    if (!ai.isWithinLeash(ai.self.body.position) || ai.self.agent.isTraversingLink()) return false;
    return ai.navigator.routeSecondsToGoal(ai.agentContext(), makeAttackGoal(ai), ai.leash()).has_value();
}

} // namespace ledgehound
