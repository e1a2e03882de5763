#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/combat/attack_selector.hpp>

namespace ledgehound {
namespace {

bool isOptionEligible(const AttackOption& option) { return option.eligibility == AttackEligibility::Eligible; }

bool isExcludedByGroup(const AbilityDef& ability, std::span<const AbilityDef> abilities,
                       const AbilityState& abilityState) {
    return abilityState.cast && !ability.exclusionGroup.empty() &&
           ability.exclusionGroup == abilities[abilityState.cast->ability.index()].exclusionGroup;
}

AttackEligibility checkRangeConditions(const AbilityRange& startRange, Vec2 target,
                                       const AttackContext& attackContext) {
    const double apart = distance(abilityRangeCentre(startRange, attackContext.centre, attackContext.facing), target);
    if (apart > startRange.radius) return AttackEligibility::OutOfRange;
    if (apart < startRange.minRange) return AttackEligibility::TooClose;
    if (startRange.maxHeightGap > 0 && std::abs(target.y - attackContext.centre.y) > startRange.maxHeightGap)
        return AttackEligibility::HeightGap;
    if (startRange.needsSight && !attackContext.hasSight) return AttackEligibility::NoSight;
    if (startRange.needsGround && !attackContext.grounded) return AttackEligibility::NotGrounded;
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
void limitRepeats(AttackOptions& options, std::span<const AbilityDef> abilities, const AbilityState& abilityState) {
    if (!abilityState.lastUsed.valid()) return;
    const int limit = abilities[abilityState.lastUsed.index()].maxRepeats;
    AttackOption& last = options[abilityState.lastUsed.index()];
    if (limit > 0 && abilityState.repeats >= limit && isOptionEligible(last) &&
        std::ranges::count_if(options, isOptionEligible) > 1)
        last.eligibility = AttackEligibility::Repeated;
}

/// False if there is no weight to share out.
bool assignChancesByWeight(AttackOptions& options, std::span<const AbilityDef> abilities) {
    double total = 0;
    for (std::size_t index = 0; index < options.size(); ++index)
        if (isOptionEligible(options[index])) total += abilities[index].weight;
    if (total <= 0) return false;
    for (std::size_t index = 0; index < options.size(); ++index)
        if (isOptionEligible(options[index])) options[index].chance = abilities[index].weight / total;
    return true;
}

void assignChanceByPriority(AttackOptions& options, std::span<const AbilityDef> abilities) {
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
    if (abilityState.running(ability)) return AttackEligibility::Running;
    if (!abilityState.isEnabled(ability)) return AttackEligibility::OtherPhase;
    if (!abilityState.ready(ability, attackContext.now)) return AttackEligibility::CoolingDown;
    if (isExcludedByGroup(def, abilities, abilityState)) return AttackEligibility::Excluded;
    if (def.params.effect == AbilityEffect::Summon &&
        (attackContext.summoned || attackContext.summons >= def.params.summon.cap))
        return AttackEligibility::SummonLimitReached;
    const AttackEligibility rangeResult =
        checkRangeConditions(def.params.startRange, *attackContext.target, attackContext);
    return rangeResult == AttackEligibility::Eligible && isBlockedByTerrain(def.params, attackContext)
               ? AttackEligibility::Blocked
               : rangeResult;
}

AttackOptions evaluateAttackOptions(std::span<const AbilityDef> abilities, AttackSelectionMode mode,
                                    const AbilityState& abilityState, const AttackContext& attackContext) {
    AttackOptions options;
    for (std::size_t index = 0; index < abilities.size(); ++index)
        options.push({abilities[index].category == AbilityCategory::Attack
                          ? checkEligibility(AbilityId::at(index), abilities, abilityState, attackContext)
                          : AttackEligibility::NotAnAttack});
    limitRepeats(options, abilities, abilityState);
    if (mode == AttackSelectionMode::Priority || !assignChancesByWeight(options, abilities))
        assignChanceByPriority(options, abilities);
    return options;
}

AbilityId pickAttack(const AttackOptions& options, Random& random) {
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
