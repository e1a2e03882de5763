#include <ledgehound/ai/ability_destinations.hpp>
#include <ledgehound/ai/ai_context.hpp>
#include <ledgehound/ai/machine/state_machine.hpp>
#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/core/rotation.hpp>

namespace ledgehound {
namespace {

/// It does not turn for a player this nearly overhead, or it would spin.
constexpr double facingDeadZone = 0.05;

void chooseArcScale(const AiContext& ai, AbilityCast& cast, const Box& target) {
    const AttackObstructionQuery path{
        ai.movesets, cast.moveset, cast.abilityInMoveset, ai.self.body, ai.self.facing, ai.kind.walks(), target};
    cast.aim.arcHeightScale = findClearArcHeightScale(path, ai.navWorld.terrain()).value_or(1);
}

/// Aims at the context's target, as `track` allows.
void updateAim(const AiContext& ai, const AimTrack& track) {
    std::optional<AbilityCast>& cast = ai.self.abilityState.cast;
    if (!cast || !ai.target.present) return;
    CastAim& aim = cast->aim;
    const Vec2 centre = ai.self.body.centre();
    const Vec2 before = aim.direction;
    aim.point = ai.target.box.centre() + ai.target.velocity * track.leadSeconds;
    aim.direction = normalized(aim.point - centre);
    if (track.turnRate > 0 && before != Vec2{}) {
        aim.direction = rotateToward(before, aim.direction, rotationByDegrees(track.turnRate * secondsPerTick));
        aim.point = centre + aim.direction * distance(centre, aim.point);
        ai.turnTo(facingFromDirection(aim.direction.x, ai.self.facing));
    } else {
        ai.faceTarget();
    }
    chooseArcScale(ai, *cast, Box::fromCentre(aim.point, ai.target.box.size()));
    chooseNextDestination(ai, *cast);
}

void followAimTracks(const AiContext& ai, const AbilityCast& cast) {
    if (cast.aim.isExact) return;
    cast.definition(ai.movesets).tracks.forEachOf<AimTrack>([&](const AimTrack& track, std::size_t index) {
        if (cast.tracks[index].isRunning()) updateAim(ai.withTarget(cast.aim.target), track);
    });
}

/// False if it cannot begin now. It waits for the end of a link, and a stagger cancels it.
bool tryBeginRequestedAbility(const AiContext& ai) {
    Enemy& self = ai.self;
    if (self.agent.isTraversingLink()) return false;
    const AbilityId ability = std::exchange(self.abilityState.requestedAbility, {});
    if (self.fsm.state == AiStateId::Stagger) return false;
    if (self.engaged())
        setReportedState(ai, ai.kind.engagedState() == AiStateId::Chase ? AiStateId::Chase : AiStateId::Attack,
                         TransitionReason::Reaction);
    ai.beginAbility(ability);
    return true;
}

/// A combo continues whether or not its target is still in range, as a single attack does. A combo that loops back to
/// its own start still ends.
void tryBeginFollowUp(const AiContext& ai) {
    Enemy& self = ai.self;
    const std::vector<AbilityDef>& abilities = ai.def().abilities;
    const AbilityId next = findAbility(abilities, abilities[self.abilityState.lastUsedAbility.index()].followUp);
    const int followUpCount = self.abilityState.followUpCount + 1;
    if (!next.valid() || !self.abilityState.ready(next, ai.now()) || followUpCount >= static_cast<int>(maxAbilities))
        return;
    const AiContext aiming = ai.withTarget(self.targetOf(abilities[next.index()].target));
    const bool hasTarget = aiming.target.present && (aiming.target.id != ai.target.id || ai.isTargetInSenseRadius());
    const CombatContext combat = ai.combat();
    if (!hasTarget || self.attackToken.waitingForToken ||
        !NumberSource{&combat, aiming.target.id, 0}.holds(abilities[next.index()].condition))
        return;
    ai.beginAbility(next);
    self.abilityState.followUpCount = followUpCount;
}

} // namespace

AiContext AiContext::withTarget(ActorId other) const {
    AiContext changed = *this;
    // A possessed enemy's dummy target has no id.
    if (other != target.id && (other != self.target || target.id.valid())) changed.target = combat().findTarget(other);
    return changed;
}

Facing AiContext::facingToTarget() const {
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
    const bool mustTurn = def().move.turnTime > 0 && facingToTarget() != self.facing;
    return !self.agent.isTraversingLink() && !self.agent.overlapsOtherAgent && !self.body.inHazard &&
           !self.attackToken.waitingForToken && !mustTurn;
}

AttackContext AiContext::attackContext() const {
    return {.now = now(),
            .alive = self.alive(),
            .grounded = self.body.grounded() || !kind.walks() ||
                        (kind.hasBodyMotion && def().bodyMotion.motion.gravity.isAlwaysZero()),
            .hasSight = self.awareness.seesTarget,
            .centre = self.body.centre(),
            .target = target.present ? std::optional{target.rangePoint} : std::nullopt,
            // An attack begins by turning, so one that is about to attack measures its ranges as if it had.
            .facing = (self.engaged() || self.fsm.pursuit.giveUpCount > 0) && !self.abilityState.cast ? facingToTarget()
                                                                                                      : self.facing,
            .livingSummonCount = self.summon.livingSummonCount,
            .isSummon = self.summon.summoner.valid(),
            .owner = combat(),
            .targetBox = target.box,
            .walks = kind.walks()};
}

void AiContext::beginAbility(AbilityId ability) const {
    const AiContext aiming = withTarget(self.targetOf(abilities()[ability.index()].target));
    const Vec2 ahead{sign(self.facing), 0};
    self.agent.stop();
    abilityRunner().begin(ability, {aiming.target.id, self.body.centre() + ahead, ahead});
    updateAim(aiming, {});
}

void AiContext::beginAbilityWithoutWindup(AbilityId ability, Vec2 aim) const {
    self.agent.stop();
    abilityRunner().begin(ability, {target.id, aim, normalized(aim - self.body.centre()), true}, WindupMode::Skip);
    if (!self.abilityState.cast) return;
    self.facing = facingFromDirection(aim.x - self.body.position.x, self.facing);
    chooseArcScale(*this, *self.abilityState.cast, Box::fromCentre(aim, target.box.size()));
    chooseNextDestination(*this, *self.abilityState.cast);
}

void AiContext::updateAbility() const {
    if (self.abilityState.requestedAbility.valid() && tryBeginRequestedAbility(*this)) return;
    const std::optional<AbilityCast>& cast = self.abilityState.cast;
    if (!cast) return;
    if (cast->activity.aims) followAimTracks(*this, *cast);
    abilityRunner().advance();
    if (!cast) tryBeginFollowUp(*this);
}

} // namespace ledgehound
