#include <ledgehound/ai/archetype.hpp>
#include <ledgehound/combat/ability_runner.hpp>
#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>

namespace ledgehound {
namespace {

bool hurtsByTouch(const EnemyDef& def) {
    return def.body.contactDamageSpec.damage > 0 ||
           std::ranges::any_of(def.blocks.parts, [](const PartDef& part) { return part.contactDamageSpec.damage > 0; });
}

AttackRanges buildAttackRanges(const EnemyDef& def, const std::shared_ptr<const Moveset>& moveset, const Data& data) {
    AttackRanges attackRanges{.size = def.body.size,
                              .targetSize = data.player.size,
                              .eyeOffset = def.senses.eyeOffset,
                              .sightBlockers = def.senses.sightBlockers,
                              .hasContactDamage = hurtsByTouch(def)};
    static_assert(maxAbilities <= maxAttackRanges);
    for (const AbilityDef& ability : def.abilities) {
        const AbilityTriggerRange& range = ability.params.triggerRange;
        attackRanges.ranges.push({range.radius, range.offset, range.minRange, range.maxHeightGap, range.needsSight});
    }
    const bool walks = def.move.kind == LocomotionKind::Ground;
    attackRanges.attackBlockedTest = std::make_shared<const AttackBlockedTest>(
        [movesets = MovesetList{moveset}, walks](std::size_t ability, const Body& body, Facing facing,
                                                 const Box& target, const Terrain& terrain) {
            return isAttackBlocked(
                {{movesets, movesets}, MovesetId{0}, AbilityId::at(ability), body, facing, walks, target}, terrain);
        });
    return attackRanges;
}

double computeAttackCycleSeconds(const AbilityDef& expanded, const CombatBlocks& blocks) {
    const AbilityParams& params = expanded.params;
    double seconds =
        params.windup.max + secondsIn(estimatePhaseTicks(AbilityPhase::Active, expanded)) + params.recovery.max;
    for (const EmitTrack& track : expanded.tracks.of<EmitTrack>()) {
        const ShotId id = blocks.findShot(track.emit.shotId);
        if (!id.valid()) continue;
        const ShotDef& shot = blocks.shots[id.index()];
        seconds += track.emit.markerSeconds.max +
                   std::max(shot.lifetime.max, shot.distance.max / std::max(shot.motion.speed.min, 0.1));
    }
    return seconds + params.cooldown.max;
}

auto computeTargetSearchRadii(const EnemyDef& def, double senseRadius) {
    std::array<double, enumNames<TargetRule>.size()> radii{};
    radii[static_cast<std::size_t>(def.brain.targetRule)] = senseRadius;
    if (def.brain.rest == RestBehavior::Follow) radii[static_cast<std::size_t>(TargetRule::NearestAlly)] = senseRadius;
    for (const AbilityDef& ability : def.abilities)
        if (const auto rule = parseEnum<TargetRule>(nameOf(ability.target))) {
            const AbilityTriggerRange& range = ability.params.triggerRange;
            double& radius = radii[static_cast<std::size_t>(*rule)];
            radius = std::max(radius, range.radius + length(range.offset));
        }
    return radii;
}

} // namespace

Archetype::Archetype(const EnemyDef& definition, const Data& data)
    : def(&definition), moveset(std::make_shared<const Moveset>(makeMoveset(definition))),
      profile(makeAgentParams(definition, data.game)), attackRanges(buildAttackRanges(definition, moveset, data)),
      chaseAbility(findAbility(definition.abilities, definition.brain.chaseAbility)),
      usesSight(definition.senses.needsSight), team(teamNamed(definition.brain.team)),
      targetSearchRadii(computeTargetSearchRadii(definition, senseRadius())),
      hasBodyMotion(definition.bodyMotion.isUsed()),
      hasContactDamage(hurtsByTouch(definition) || definition.blocks.reactsTo(ReactionTrigger::Touch)),
      usesBlocks(!isPlainEnemy(definition)) {
    for (const std::string& name : definition.brain.huntedTeams) huntedTeams.push_back(teamNamed(name));
    if (!definition.brain.treeName.empty() || !definition.boss.phases.empty()) {
        trees = std::make_shared<const CompiledTreeSet>(definition, data);
        usesSight = usesSight || trees->usesNodeKind(TreeNodeKind::PlayerVisible);
    }
    const bool selects = engagedState() == AiStateId::Approach;
    for (std::size_t index = 0; index < definition.abilities.size(); ++index) {
        const AbilityDef& ability = moveset->abilities[index];
        const bool fightsWith =
            selects ? ability.category == AbilityCategory::Attack : AbilityId::at(index) == chaseAbility;
        if (fightsWith &&
            (ability.target == AbilityTarget::Current || nameOf(ability.target) == nameOf(definition.brain.targetRule)))
            attackRangeMask |= 1U << index;
        if ((attackRangeMask >> index & 1U) != 0)
            maxAttackCycleSeconds = std::max(
                maxAttackCycleSeconds, computeAttackCycleSeconds(ability, moveset->blocks) + ability.groupCooldown);
        usesSight = usesSight || ability.params.triggerRange.needsSight;
    }
    if (attackRangeMask == 0) attackRangeMask = attackRanges.contactDamageRangeMask();
    maxAttackRange = attackRanges.radius(attackRangeMask);
}

AiStateId Archetype::restState() const {
    if (isStationary() || hasBodyMotion || def->brain.rest == RestBehavior::Idle ||
        def->brain.rest == RestBehavior::Follow)
        return AiStateId::Idle;
    return def->brain.rest == RestBehavior::Patrol ? AiStateId::Patrol : AiStateId::Wander;
}

AiStateId Archetype::engagedState() const {
    const bool selects = def->brain.engagement == EngagementMode::ApproachAttack || (trees && trees->hasAnyTree());
    return selects ? AiStateId::Approach : AiStateId::Chase;
}

} // namespace ledgehound
