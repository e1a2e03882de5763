#include <ledgehound/combat/parts.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/sim/combat/reached_actors.hpp>
#include <ledgehound/sim/props/prop_hits.hpp>
#include <ledgehound/sim/props/props.hpp>

namespace ledgehound {
namespace {

/// A hit also lifts a box a little, so that it hops instead of only sliding.
constexpr double boxLiftFraction = 0.45;
constexpr double maxKnockSpeed = 30;
constexpr double characterMass = 1;
constexpr Tick strikeRehitTicks = ticksPerSecond / 2;

bool isChainHit(const Prop& prop, const RigidChain& chain, FunctionRef<bool(const Box&)> hits) {
    constexpr double halfWidth = 0.05;
    Vec2 last = chain.anchor;
    const auto hitsStretchTo = [&](Vec2 next) {
        return hits(Box::fromCorners(std::exchange(last, next), next).expanded(halfWidth));
    };
    return std::ranges::any_of(prop.rigidMotion.links, hitsStretchTo, &ChainLink::position) ||
           hitsStretchTo(prop.body.box().clamp(last));
}

/// Whether it flies into the victim, and does not just ride along with it or leave it behind.
bool isStrike(const Prop& prop, const PropDef& def, const Actor& victim) {
    const Vec2 velocity = prop.rigidMotion.velocity;
    const Vec2 relative = velocity - (victim.body.position - victim.previousPosition) / secondsPerTick;
    return length(velocity) >= def.impactSpeed && dot(relative, velocity) > 0 &&
           dot(velocity, victim.body.centre() - prop.previousBounds.centre()) > 0 &&
           !(prop.mover.isPushing && prop.mover.actor == victim.id);
}

void strikeActor(World& world, Prop& prop, Actor& victim) {
    const EnemyDef& def = world.definitionOf(prop);
    const Box box = prop.body.box();
    const Vec2 sweptFrom = prop.previousBounds.centre();
    const auto struck =
        findStruckHurtBox(victim, world.blocksOf(victim).parts, world.now(), box.centre().x, [&](const Box& target) {
            const Box centres = Box::fromCorners(sweptFrom, box.centre());
            const HitShape shape = def.prop.shape == RigidShape::Circle
                                       ? HitShape{centres, box.size().x / 2 + bodyContactMargin}
                                       : HitShape{centres.expanded(box.size() / 2).expanded(bodyContactMargin)};
            return shape.hits(target, centres, world.terrain());
        });
    if (!struck) return;
    world.combatContext(prop).trigger(ReactionTrigger::Touch);
    const bool strikes = isStrike(prop, def.prop, victim);
    DamageSpec damage = def.body.contactDamageSpec;
    damage.damage = std::max(damage.damage, strikes ? def.prop.impactDamage : 0) * prop.modifiers.damageDealt;
    const HitSource source{prop.id, distantPastTick};
    HitMemory& memory = world.state.interactions.hitMemory;
    if (damage.damage <= 0 || memory.has(source, victim.id)) return;

    const Vec2 away{sign(facingFromDirection(victim.body.position.x - prop.previousBounds.centre().x, Facing::Right)),
                    0};
    const HitResult result = applyHit(world, victim,
                                      {.source = prop.id,
                                       .damageSpec = damage,
                                       .at = struck->box.clamp(box.centre()),
                                       .direction = away,
                                       .part = struck->part});
    if (result == HitResult::None) return;
    reportHitToAttacker(world, prop.id, result);
    memory.add({source, victim.id, world.now() + strikeRehitTicks});
    if (!strikes || prop.chain) return;
    const double kept = def.prop.mass / (def.prop.mass + characterMass);
    prop.rigidMotion.velocity = prop.rigidMotion.velocity * kept;
    prop.rigidMotion.spin *= kept;
}

} // namespace

ActorId findCreditedActor(const State& state, ActorId actor) {
    if (!isPropId(actor)) return actor;
    const Prop* const prop = state.findProp(actor);
    return prop ? prop->mover.actor : ActorId{};
}

void knockProp(World& world, Prop& prop, const Hit& hit) {
    wakeProp(world, prop);
    if (hit.cause != DamageCause::Attack) return;
    prop.mover = {hit.source};
    const EnemyDef& def = world.definitionOf(prop);
    const GameDef& game = world.data().game;
    RigidMotion& motion = prop.rigidMotion;
    if (hit.effects.launchHeight > 0)
        motion.velocity.y = jumpSpeedForHeight(hit.effects.launchHeight / std::max(def.prop.mass, 1.0), game.gravity);
    if (hit.effects.pullDistance != 0)
        motion.velocity += normalized(hit.origin - motion.position) *
                           (hit.effects.pullDistance * game.propRules.hitImpulse / def.prop.mass);
    if (hit.effects.skipsDamage || hit.damageSpec.noKnockback || hit.effects.noInterrupt || prop.modifiers.armored)
        return;

    const double speed =
        std::min((game.propRules.hitImpulse + hit.damageSpec.knockback) / def.prop.mass, maxKnockSpeed);
    // It leaves at that speed even if it was coming the other way, so it can be batted back.
    const double gained = std::max(0.0, speed - dot(motion.velocity, hit.direction));
    motion.velocity += hit.direction * std::min(gained, 2 * speed);
    if (def.prop.shape == RigidShape::Box && hit.direction.y == 0 && !prop.chain)
        motion.velocity.y = std::max(motion.velocity.y, boxLiftFraction * speed);
    else if (!prop.chain && def.prop.shape == RigidShape::Circle)
        motion.spin = -2 * motion.velocity.x / prop.body.size.x;
}

void cutPropChains(World& world, const Box& area, ActorId source, FunctionRef<bool(const Box&)> hits) {
    for (Prop* const prop : findPropsIn(world, area)) {
        if (!prop->chain || !world.definitionOf(*prop).prop.chain.canBeCut || !isChainHit(*prop, *prop->chain, hits))
            continue;
        world.eventSink(prop->id)(ChainCut{area.clamp(prop->chain->anchor)});
        prop->chain.reset();
        prop->rigidMotion.links.clear();
        prop->mover = {source};
        wakeProp(world, *prop);
    }
}

void resolvePropStrikes(World& world) {
    for (const ActorId id : world.state.props.activeIds) {
        Prop& prop = *world.state.findProp(id);
        const EnemyDef& def = world.definitionOf(prop);
        const bool isFast = def.prop.impactDamage > 0 && length(prop.rigidMotion.velocity) >= def.prop.impactSpeed;
        if (!prop.alive() || prop.modifiers.intangible ||
            !(isFast || def.body.contactDamageSpec.damage > 0 || def.blocks.reactsTo(ReactionTrigger::Touch)))
            continue;
        for (const ActorId victim :
             findReachedActors(world, {id, propTeam},
                               prop.body.box().expandedToInclude(prop.previousBounds).expanded(bodyContactMargin)))
            strikeActor(world, prop, *world.state.findActor(victim));
    }
}

} // namespace ledgehound
