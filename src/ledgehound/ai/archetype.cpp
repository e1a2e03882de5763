#include <ledgehound/ai/archetype.hpp>
#include <ledgehound/combat/ability_timing.hpp>
#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>

namespace ledgehound {
namespace {

AttackRanges buildAttackRanges(const EnemyDef& def, const Data& data) {
    AttackRanges attackRanges{.size = def.body.size,
                              .targetSize = data.player.size,
                              .eyeOffset = def.senses.eyeOffset,
                              .sightBlockers = def.senses.sightBlockers,
                              .hasContactDamage = def.body.contactDamageSpec.damage > 0};
    static_assert(maxAbilities <= maxAttackRanges);
    for (const AbilityDef& ability : def.abilities) {
        const AbilityTriggerRange& range = ability.params.triggerRange;
        attackRanges.ranges.push({range.radius, range.offset, range.minRange, range.maxHeightGap, range.needsSight});
    }
    const bool walks = def.move.kind == LocomotionKind::Ground;
    attackRanges.attackBlockedTest = std::make_shared<const AttackBlockedTest>(
        [abilities = def.abilities, walks](std::size_t ability, const Body& body, Facing facing, const Box& target,
                                           const Terrain& terrain) {
            return isAttackBlocked({abilities[ability].params, body, facing, walks, target}, terrain);
        });
    return attackRanges;
}

double computeAttackCycleSeconds(const AbilityParams& params) {
    double seconds = params.windup + secondsIn(computeAttackPhaseTicks(AttackPhase::Active, params)) + params.recovery;
    if (params.effect == AbilityEffect::Projectile) seconds += params.shot.lifetime;
    if (params.effect == AbilityEffect::Shockwave) seconds += params.distance / params.speed;
    return seconds + params.cooldown;
}

} // namespace

Archetype::Archetype(const EnemyDef& definition, const Data& data)
    : def(&definition), profile(makeAgentParams(definition, data.game)),
      attackRanges(buildAttackRanges(definition, data)),
      chaseAbility(findAbility(definition.abilities, definition.brain.chaseAbility)),
      usesSight(definition.senses.needsSight) {
    if (!definition.brain.treeName.empty() || !definition.boss.phases.empty()) {
        trees = std::make_shared<const CompiledTreeSet>(definition, data);
        usesSight = usesSight || trees->usesNodeKind(TreeNodeKind::PlayerVisible);
    }
    const bool selects = engagedState() == AiStateId::Approach;
    for (std::size_t index = 0; index < definition.abilities.size(); ++index) {
        const AbilityDef& ability = definition.abilities[index];
        if (selects ? ability.category == AbilityCategory::Attack : AbilityId::at(index) == chaseAbility)
            attackRangeMask |= 1U << index;
        if ((attackRangeMask >> index & 1U) != 0)
            maxAttackCycleSeconds =
                std::max(maxAttackCycleSeconds, computeAttackCycleSeconds(ability.params) + ability.groupCooldown);
        usesSight = usesSight || ability.params.triggerRange.needsSight;
    }
    if (attackRangeMask == 0) attackRangeMask = attackRanges.contactDamageRangeMask();
    maxAttackRange = attackRanges.radius(attackRangeMask);
}

AiStateId Archetype::restState() const {
    if (isStationary() || def->brain.rest == RestBehavior::Idle) return AiStateId::Idle;
    return def->brain.rest == RestBehavior::Patrol ? AiStateId::Patrol : AiStateId::Wander;
}

AiStateId Archetype::engagedState() const {
    const bool selects = def->brain.engagement == EngagementMode::ApproachAttack || (trees && trees->hasAnyTree());
    return selects ? AiStateId::Approach : AiStateId::Chase;
}

} // namespace ledgehound
