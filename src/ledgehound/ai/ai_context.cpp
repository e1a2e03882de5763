#include <ledgehound/ai/ability_destinations.hpp>
#include <ledgehound/ai/ai_context.hpp>
#include <ledgehound/combat/attack_path.hpp>

namespace ledgehound {
namespace {

/// It does not turn for a player this nearly overhead, or it would spin.
constexpr double facingDeadZone = 0.05;

void chooseArcScale(const AiContext& ai, AbilityCast& cast, const Box& target) {
    if (cast.params.effect != AbilityEffect::Projectile || cast.params.shot.arcHeight == 0) return;
    const AttackObstructionQuery path{cast.params, ai.self.body, ai.self.facing, ai.kind.walks(), target};
    cast.arcHeightScale = findClearArcHeightScale(path, ai.navWorld.terrain()).value_or(1);
}

void updateAim(const AiContext& ai) {
    std::optional<AbilityCast>& cast = ai.self.abilityState.cast;
    if (!cast || !ai.target.present) return;
    ai.facePlayer();
    cast->aim = ai.target.box.centre();
    cast->aimDirection = normalized(cast->aim - ai.self.body.centre());
    chooseArcScale(ai, *cast, ai.target.box);
    chooseCastDestination(ai, *cast, false);
}

/// A combo continues whether or not the player is still in range, as a single attack does. A combo that loops back to
/// its own start still ends.
void tryBeginFollowUp(const AiContext& ai) {
    Enemy& self = ai.self;
    const std::vector<AbilityDef>& abilities = ai.def().abilities;
    const AbilityId next = findAbility(abilities, abilities[self.abilityState.lastUsedAbility.index()].followUp);
    const int followUpCount = self.abilityState.followUpCount + 1;
    if (!next.valid() || !self.abilityState.ready(next, ai.now()) || followUpCount >= static_cast<int>(maxAbilities))
        return;
    if (!ai.target.present || !ai.isPlayerInSenseRadius() || self.attackToken.waitingForToken) return;
    ai.beginAbility(next);
    self.abilityState.followUpCount = followUpCount;
}

} // namespace

Facing AiContext::facingToPlayer() const {
    const double gap = target.box.centre().x - self.body.position.x;
    return target.present && std::abs(gap) > facingDeadZone ? facingFromDirection(gap, self.facing) : self.facing;
}

void AiContext::turnTo(Facing facing) const {
    if (facing == self.facing) return;
    // A resting brain asks only in every second tick.
    constexpr Tick longestPause = 2;
    TurningState& turning = self.turning;
    if (now() - turning.lastTurnRequestTick > longestPause) turning.since = now();
    turning.lastTurnRequestTick = now();
    if (!haveSecondsElapsedSince(turning.since, def().move.turnTime)) return;
    self.facing = facing;
    turning.lastTurnRequestTick = distantPastTick;
}

bool AiContext::isFreeToAttack() const {
    const bool mustTurn = def().move.turnTime > 0 && facingToPlayer() != self.facing;
    return !self.agent.isTraversingLink() && !self.agent.overlapsOtherAgent && !self.body.inHazard &&
           !self.attackToken.waitingForToken && !mustTurn;
}

AttackContext AiContext::attackContext() const {
    return {.now = now(),
            .alive = self.alive(),
            .grounded = self.body.grounded() || def().move.kind != LocomotionKind::Ground,
            .hasSight = self.awareness.seesPlayer,
            .centre = self.body.centre(),
            .target = target.present ? std::optional{target.box.centre()} : std::nullopt,
            // An attack begins by turning, so one that is about to attack measures its ranges as if it had.
            .facing = (self.engaged() || self.fsm.pursuit.giveUpCount > 0) && !self.abilityState.cast ? facingToPlayer()
                                                                                                      : self.facing,
            .livingSummonCount = self.summon.livingSummonCount,
            .isSummon = self.summon.summoner.valid(),
            .terrain = &navWorld.terrain(),
            .size = self.body.size,
            .targetSize = target.box.size(),
            .walks = kind.walks()};
}

void AiContext::beginAbility(AbilityId ability) const {
    self.agent.stop();
    caster().begin(ability, target.box.centre());
    if (self.abilityState.cast) self.abilityState.cast->destination = self.body.position;
    updateAim(*this);
}

void AiContext::beginAbilityWithoutWindup(AbilityId ability, Vec2 aim) const {
    AbilityParams params = def().abilities[ability.index()].params;
    params.windup = 0;
    self.agent.stop();
    caster().begin(ability, aim, params);
    if (!self.abilityState.cast) return;
    self.facing = facingFromDirection(aim.x - self.body.position.x, self.facing);
    self.abilityState.cast->aimDirection = normalized(aim - self.body.centre());
    chooseArcScale(*this, *self.abilityState.cast, Box::fromCentre(aim, target.box.size()));
    chooseCastDestination(*this, *self.abilityState.cast, true);
}

void AiContext::updateAbility() const {
    const std::optional<AbilityCast>& cast = self.abilityState.cast;
    if (!cast) return;
    if (cast->isAiming()) updateAim(*this);
    caster().advance();
    if (!cast) tryBeginFollowUp(*this);
}

} // namespace ledgehound
