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

AttackRating checkRangeConditions(const AbilityTriggerRange& triggerRange, Vec2 target,
                                  const AttackContext& attackContext) {
    const auto breaksLimit = [](AttackEligibility eligibility, double distance, double limit) {
        return AttackRating{eligibility, 0, static_cast<float>(distance), static_cast<float>(limit)};
    };
    const double apart = distance(triggerRangeCentre(triggerRange, attackContext.centre, attackContext.facing), target);
    if (apart > triggerRange.radius) return breaksLimit(AttackEligibility::OutOfRange, apart, triggerRange.radius);
    if (apart < triggerRange.minRange) return breaksLimit(AttackEligibility::TooClose, apart, triggerRange.minRange);
    if (const double gap = std::abs(target.y - attackContext.centre.y);
        triggerRange.maxHeightGap > 0 && gap > triggerRange.maxHeightGap)
        return breaksLimit(AttackEligibility::HeightGapTooLarge, gap, triggerRange.maxHeightGap);
    if (triggerRange.needsSight && !attackContext.hasSight) return {AttackEligibility::NoSight};
    if (triggerRange.needsOwnerGrounded && !attackContext.grounded) return {AttackEligibility::NotGrounded};
    return {AttackEligibility::Eligible};
}

/// The same context, for an ability that has a target of its own.
AttackContext retarget(AttackContext attackContext, AbilityTarget choice) {
    const CombatContext& owner = *attackContext.owner;
    const Target& target = owner.findTarget(owner.self.targetOf(choice));
    attackContext.target = target.present ? std::optional{target.rangePoint} : std::nullopt;
    if (choice == AbilityTarget::Self) attackContext.target = attackContext.centre;
    attackContext.targetBox = target.box;
    attackContext.facing = facingFromDirection(target.feet.x - attackContext.centre.x, attackContext.facing);
    attackContext.hasSight =
        target.present && !owner.terrain.isLineBlocked(attackContext.centre, target.box.centre(), wallMaterials);
    return attackContext;
}

bool isSummonLimitReached(const AbilityDef& expanded, const AttackContext& attackContext) {
    const std::vector<EmitTrack>& emitters = expanded.tracks.of<EmitTrack>();
    const auto isFull = [&](const EmitTrack& track) {
        const EmitDef& emit = track.emit;
        return !emit.enemyId.empty() &&
               ((emit.onlyIfNotSummoned && attackContext.isSummon) || attackContext.livingSummonCount >= emit.maxAlive);
    };
    return !emitters.empty() && std::ranges::all_of(emitters, isFull);
}

AttackRating checkTargetConditions(AbilityId ability, const AbilityDef& def, const AttackContext& attackContext) {
    if (!attackContext.target) return {AttackEligibility::NoTarget};
    const AttackRating range = checkRangeConditions(def.params.triggerRange, *attackContext.target, attackContext);
    if (!isOptionEligible(range) || !attackContext.owner) return range;
    const CombatContext& owner = *attackContext.owner;
    if (!NumberSource{&owner, owner.self.targetOf(def.target), 0}.holds(def.condition))
        return {AttackEligibility::ConditionFalse};
    const AttackObstructionQuery path{owner.movesets,
                                      currentMovesetId(owner.self.kind),
                                      ability,
                                      owner.self.body,
                                      attackContext.facing,
                                      attackContext.walks,
                                      attackContext.targetBox};
    return def.target != AbilityTarget::Self && isAttackBlocked(path, owner.terrain)
               ? AttackRating{AttackEligibility::Blocked}
               : range;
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

AttackRating rateAbility(AbilityId ability, std::span<const AbilityDef> abilities, const AbilityState& abilityState,
                         const AttackContext& attackContext) {
    const AbilityDef& def = abilities[ability.index()];
    if (!attackContext.alive) return {AttackEligibility::OwnerDead};
    const bool hasOwnTarget = attackContext.owner && def.target != AbilityTarget::Current;
    if (!attackContext.target && !hasOwnTarget) return {AttackEligibility::NoTarget};
    if (abilityState.running(ability)) return {AttackEligibility::AlreadyRunning};
    if (!abilityState.isEnabled(ability)) return {AttackEligibility::DisabledInBossPhase};
    if (!abilityState.ready(ability, attackContext.now)) return {AttackEligibility::CoolingDown};
    if (isExcludedByGroup(def, abilities, abilityState)) return {AttackEligibility::ExcludedByGroup};
    if (isSummonLimitReached(def, attackContext)) return {AttackEligibility::SummonLimitReached};
    return hasOwnTarget ? checkTargetConditions(ability, def, retarget(attackContext, def.target))
                        : checkTargetConditions(ability, def, attackContext);
}

} // namespace

AttackEligibility checkEligibility(AbilityId ability, std::span<const AbilityDef> abilities,
                                   const AbilityState& abilityState, const AttackContext& attackContext) {
    return rateAbility(ability, abilities, abilityState, attackContext).eligibility;
}

AttackRatings rateAttacks(std::span<const AbilityDef> abilities, AttackSelectionMode mode,
                          const AbilityState& abilityState, const AttackContext& attackContext) {
    AttackRatings options;
    for (std::size_t index = 0; index < abilities.size(); ++index)
        options.push(abilities[index].category == AbilityCategory::Attack
                         ? rateAbility(AbilityId::at(index), abilities, abilityState, attackContext)
                         : AttackRating{});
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
