#include <ledgehound/ai/kind.hpp>
#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/combat/timing.hpp>
#include <ledgehound/defs/tree_plan.hpp>

namespace ledgehound {
namespace {

Reaches reachesOf(const EnemyDef& def, const Data& data) {
    Reaches reaches{.size = def.body.size,
                    .targetSize = data.player.size,
                    .eyeOffset = def.senses.eyeOffset,
                    .sightBlockers = def.senses.sightBlockers,
                    .touchHurts = def.body.contact.damage > 0};
    for (const AbilityDef& ability : def.abilities) reaches.triggers.push(ability.technique.trigger);
    const bool walks = def.move.kind == Locomotion::Ground;
    reaches.blocked = std::make_shared<const BlockedTest>(
        [abilities = def.abilities, walks](std::size_t ability, const Body& body, Facing facing, const Box& target,
                                           const Terrain& terrain) {
            return isBlocked({abilities[ability].technique, body, facing, walks, target}, terrain);
        });
    return reaches;
}

double cycleOf(const Technique& technique) {
    double seconds = technique.windup + secondsIn(lengthOf(AttackPart::Active, technique)) + technique.recovery;
    if (technique.effect == Effect::Projectile) seconds += technique.shot.lifetime;
    if (technique.effect == Effect::Shockwave) seconds += technique.distance / technique.speed;
    return seconds + technique.cooldown;
}

} // namespace

Kind::Kind(const EnemyDef& definition, const Data& data)
    : def(&definition), profile(profileOf(definition, data.game)), reaches(reachesOf(definition, data)),
      chaseAbility(findAbility(definition.abilities, definition.brain.chaseAbility)),
      usesSight(definition.senses.needsSight) {
    if (!definition.brain.tree.empty() || !definition.boss.phases.empty()) {
        trees = std::make_shared<const TreePlans>(definition, data);
        usesSight = usesSight || trees->uses(Task::PlayerVisible);
    }
    const bool selects = fightState() == StateId::Approach;
    for (std::size_t index = 0; index < definition.abilities.size(); ++index) {
        const AbilityDef& ability = definition.abilities[index];
        if (selects ? ability.category == Category::Attack : AbilityId::at(index) == chaseAbility)
            weapons |= 1U << index;
        if ((weapons >> index & 1U) != 0)
            attackCycle = std::max(attackCycle, cycleOf(ability.technique) + ability.groupCooldown);
        usesSight = usesSight || ability.technique.trigger.needsSight;
    }
    if (weapons == 0) weapons = reaches.touch();
    weaponRange = reaches.radius(weapons);
}

StateId Kind::restState() const {
    if (still() || def->brain.rest == Rest::Idle) return StateId::Idle;
    return def->brain.rest == Rest::Patrol ? StateId::Patrol : StateId::Wander;
}

StateId Kind::fightState() const {
    const bool selects = def->brain.engagement == Engagement::ApproachAttack || (trees && trees->any());
    return selects ? StateId::Approach : StateId::Chase;
}

} // namespace ledgehound
