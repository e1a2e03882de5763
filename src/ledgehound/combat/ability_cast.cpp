#include <ledgehound/combat/ability_cast.hpp>
#include <ledgehound/combat/ability_timing.hpp>

namespace ledgehound {
namespace {

AttackPhase nextAttackPhase(AttackPhase part) {
    if (part == AttackPhase::Windup) return AttackPhase::Active;
    return part == AttackPhase::Active ? AttackPhase::Recovery : AttackPhase::Done;
}

} // namespace

void AbilityState::endCast(std::span<const AbilityDef> abilities, Tick now) {
    const AbilityDef& ended = abilities[cast->ability.index()];
    cooldownEndTicks[cast->ability.index()] = now + secondsToTicks(cast->params.cooldown);
    cast.reset();
    if (ended.exclusionGroup.empty()) return;
    for (std::size_t index = 0; index < abilities.size(); ++index) {
        const AbilityDef& other = abilities[index];
        if (&other != &ended && other.exclusionGroup == ended.exclusionGroup && other.id != ended.followUp)
            cooldownEndTicks[index] = std::max(cooldownEndTicks[index], now + secondsToTicks(ended.groupCooldown));
    }
}

void AbilityCaster::begin(AbilityId ability, Vec2 aim) const { begin(ability, aim, abilities[ability.index()].params); }

void AbilityCaster::begin(AbilityId ability, Vec2 aim, const AbilityParams& params) const {
    interrupt();
    abilityState.consecutiveUseCount =
        abilityState.lastUsedAbility == ability ? abilityState.consecutiveUseCount + 1 : 1;
    abilityState.lastUsedAbility = ability;
    abilityState.followUpCount = 0;
    abilityState.cast =
        AbilityCast{.ability = ability, .params = params, .aim = aim, .swingId = ++abilityState.castCount};
    enterPhase(AttackPhase::Windup);
}

void AbilityCaster::advance() const {
    if (!abilityState.cast) return;
    AbilityCast& cast = *abilityState.cast;
    if (++cast.elapsed >= cast.duration) {
        enterPhase(nextAttackPhase(cast.part));
    } else if (cast.startsHitThisTick()) {
        cast.swingId = ++abilityState.castCount;
        cast.hasHitTarget = false;
    }
}

void AbilityCaster::endActivePhaseEarly() const {
    if (abilityState.cast && abilityState.cast->active()) enterPhase(AttackPhase::Recovery);
}

void AbilityCaster::interrupt() const { enterPhase(AttackPhase::Interrupted); }

void AbilityCaster::enterPhase(AttackPhase part) const {
    // A phase of zero length is reported, and ends at once.
    for (; abilityState.cast; part = nextAttackPhase(part)) {
        AbilityCast& cast = *abilityState.cast;
        report(AttackPhaseChanged{kind, cast.ability, part});
        if (part == AttackPhase::Done || part == AttackPhase::Interrupted) {
            abilityState.endCast(abilities, report.tick);
            return;
        }
        cast.part = part;
        cast.elapsed = 0;
        cast.duration = computeAttackPhaseTicks(part, cast.params);
        if (cast.duration > 0) return;
    }
}

} // namespace ledgehound
