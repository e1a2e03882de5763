#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/combat/attack_selector.hpp>

namespace ledgehound {
namespace {

bool isOptionEligible(const AttackRating& option) { return option.eligibility == AttackEligibility::Eligible; }

bool isExcludedByGroup(const AbilityDef& ability, std::span<const AbilityDef> abilities,
                       const AbilityState& abilityState) {
    return abilityState.cast && !ability.exclusionGroup.empty() &&
           ability.exclusionGroup == abilities[abilityState.cast->ability.index()].exclusionGroup;
}

AttackEligibility checkRangeConditions(const AbilityTriggerRange& triggerRange, Vec2 target,
                                       const AttackContext& attackContext) {
    const double apart = distance(triggerRangeCentre(triggerRange, attackContext.centre, attackContext.facing), target);
    if (apart > triggerRange.radius) return AttackEligibility::OutOfRange;
    if (apart < triggerRange.minRange) return AttackEligibility::TooClose;
    if (triggerRange.maxHeightGap > 0 && std::abs(target.y - attackContext.centre.y) > triggerRange.maxHeightGap)
        return AttackEligibility::HeightGapTooLarge;
    if (triggerRange.needsSight && !attackContext.hasSight) return AttackEligibility::NoSight;
    if (triggerRange.needsOwnerGrounded && !attackContext.grounded) return AttackEligibility::NotGrounded;
    return AttackEligibility::Eligible;
}

bool isBlockedByTerrain(const AbilityParams& params, const AttackContext& attackContext) {
    const Body attacker{.position = attackContext.centre - Vec2{0, attackContext.size.y / 2},
                        .size = attackContext.size};
    const Box target = Box::fromCentre(*attackContext.target, attackContext.targetSize);
    return attackContext.terrain != nullptr &&
           isAttackBlocked({params, attacker, attackContext.facing, attackContext.walks, target},
                           *attackContext.terrain);
}

/// The limit is ignored when nothing else is eligible, or an enemy with one attack would stop fighting.
void limitRepeats(AttackRatings& options, std::span<const AbilityDef> abilities, const AbilityState& abilityState) {
    if (!abilityState.lastUsedAbility.valid()) return;
    const int limit = abilities[abilityState.lastUsedAbility.index()].maxRepeats;
    AttackRating& last = options[abilityState.lastUsedAbility.index()];
    if (limit > 0 && abilityState.consecutiveUseCount >= limit && isOptionEligible(last) &&
        std::ranges::count_if(options, isOptionEligible) > 1)
        last.eligibility = AttackEligibility::RepeatLimitReached;
}

/// False if there is no weight to share out.
bool assignChancesByWeight(AttackRatings& options, std::span<const AbilityDef> abilities) {
    double total = 0;
    for (std::size_t index = 0; index < options.size(); ++index)
        if (isOptionEligible(options[index])) total += abilities[index].weight;
    if (total <= 0) return false;
    for (std::size_t index = 0; index < options.size(); ++index)
        if (isOptionEligible(options[index])) options[index].chance = abilities[index].weight / total;
    return true;
}

void assignChanceByPriority(AttackRatings& options, std::span<const AbilityDef> abilities) {
    AbilityId best;
    for (std::size_t index = 0; index < options.size(); ++index)
        if (isOptionEligible(options[index]) &&
            (!best.valid() || abilities[index].priority > abilities[best.index()].priority))
            best = AbilityId::at(index);
    if (best.valid()) options[best.index()].chance = 1;
}

} // namespace

AttackEligibility checkEligibility(AbilityId ability, std::span<const AbilityDef> abilities,
                                   const AbilityState& abilityState, const AttackContext& attackContext) {
    const AbilityDef& def = abilities[ability.index()];
    if (!attackContext.alive) return AttackEligibility::OwnerDead;
    if (!attackContext.target) return AttackEligibility::NoTarget;
    if (abilityState.running(ability)) return AttackEligibility::AlreadyRunning;
    if (!abilityState.isEnabled(ability)) return AttackEligibility::DisabledInBossPhase;
    if (!abilityState.ready(ability, attackContext.now)) return AttackEligibility::CoolingDown;
    if (isExcludedByGroup(def, abilities, abilityState)) return AttackEligibility::ExcludedByGroup;
    if (def.params.effect == AbilityEffect::Summon &&
        (attackContext.isSummon || attackContext.livingSummonCount >= def.params.summon.maxAlive))
        return AttackEligibility::SummonLimitReached;
    const AttackEligibility rangeResult =
        checkRangeConditions(def.params.triggerRange, *attackContext.target, attackContext);
    return rangeResult == AttackEligibility::Eligible && isBlockedByTerrain(def.params, attackContext)
               ? AttackEligibility::Blocked
               : rangeResult;
}

AttackRatings rateAttacks(std::span<const AbilityDef> abilities, AttackSelectionMode mode,
                          const AbilityState& abilityState, const AttackContext& attackContext) {
    AttackRatings options;
    for (std::size_t index = 0; index < abilities.size(); ++index)
        options.push({abilities[index].category == AbilityCategory::Attack
                          ? checkEligibility(AbilityId::at(index), abilities, abilityState, attackContext)
                          : AttackEligibility::NotAnAttack});
    limitRepeats(options, abilities, abilityState);
    if (mode == AttackSelectionMode::Priority || !assignChancesByWeight(options, abilities))
        assignChanceByPriority(options, abilities);
    return options;
}

AbilityId pickAttack(const AttackRatings& options, Random& random) {
    // If rounding leaves the chances just short of 1, the last that has any takes the rest.
    AbilityId chosen;
    double draw = random.nextDouble();
    for (std::size_t index = 0; index < options.size() && draw >= 0; ++index) {
        if (options[index].chance <= 0) continue;
        chosen = AbilityId::at(index);
        draw -= options[index].chance;
    }
    return chosen;
}

} // namespace ledgehound
