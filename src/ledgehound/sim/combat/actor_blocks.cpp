#include <ledgehound/sim/combat/actor_blocks.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

void combineAppliedModifiers(const CombatContext& context) {
    BlockState& blocks = context.self.blocks;
    Modifiers combined;
    for (const AppliedModifier& applied : blocks.appliedModifiers)
        combined.combineWith(context.definitionOf(applied.ref).modifiers);
    if (std::exchange(blocks.lastingModifiers, combined) != combined) AbilityRunner{context}.refreshModifiers();
}

/// Modifiers of the same name are one, whoever applied them.
void addModifier(const CombatContext& context, AppliedModifier added) {
    auto& applied = context.self.blocks.appliedModifiers;
    const std::string& id = context.definitionOf(added.ref).id;
    auto* const old = std::ranges::find_if(
        applied, [&](const AppliedModifier& each) { return context.definitionOf(each.ref).id == id; });
    if (old != applied.end()) {
        old->until = std::max(old->until, added.until);
        return;
    }
    if (applied.full())
        *std::ranges::min_element(applied, {}, &AppliedModifier::until) = added;
    else
        applied.push(added);
    context.report(ModifierApplied{toBlockName(id)});
}

/// As far as terrain allows. A body that is dragged sideways goes up and down slopes.
void dragBody(Body& body, Vec2 step, CollisionQuery& collision) {
    for (int count = 0; count < 2 && step != Vec2{}; ++count) {
        const auto contact = collision.sweep(body.box(), step);
        const double fraction = contact ? contact->fraction : 1;
        body.position += step * fraction;
        step = contact ? (step - contact->normal * dot(step, contact->normal)) * (1 - fraction) : Vec2{};
    }
}

bool canKeepHolding(const World& world, const Actor* holder) {
    if (!holder || !holder->alive()) return false;
    const Enemy* const enemy = world.state.find(holder->id);
    return enemy ? !enemy->isHurtOrStaggered() : world.now() >= world.state.player.timers.hurtUntil;
}

void carryHeldActor(World& world, Actor& victim) {
    const HoldState hold = victim.healthState.hold;
    Actor* const holder = world.state.findActor(hold.holder);
    if (!victim.alive() || !canKeepHolding(world, holder)) return releaseHeldActor(world, victim);
    if (world.now() >= hold.until) {
        world.eventSink(victim.id)(ActorEscaped{hold.holder});
        world.combatContext(*holder).trigger(ReactionTrigger::Escape);
        return releaseHeldActor(world, victim);
    }
    Body& body = victim.body;
    dragBody(body, holder->body.centre() + mirrorByFacing(hold.offset, holder->facing) - body.centre(),
             world.mainWorker.collision);
    body = {.position = body.position, .size = body.size};
}

void displaceActor(World& world, Actor& actor) {
    if (const Actor* const held = world.state.findActor(actor.blocks.heldActor);
        !held || held->healthState.hold.holder != actor.id)
        actor.blocks.heldActor = {};
    if (actor.healthState.isHeld()) return carryHeldActor(world, actor);
    if (!actor.alive() || world.now() >= actor.healthState.pulledUntil) return;
    dragBody(actor.body, actor.healthState.pullVelocity * secondsPerTick, world.mainWorker.collision);
    if (Enemy* const enemy = world.state.find(actor.id))
        world.mainWorker.navigator.interrupt(world.makeAiContext(*enemy).agentContext());
}

} // namespace

void resetActorBlocks(World& world, Actor& actor) {
    const CombatContext context = world.combatContext(actor);
    const CombatBlocks& defs = context.moveset().blocks;
    actor.blocks = {};
    actor.modifiers = {};
    actor.motion.reset();
    actor.abilityState.requestedAbility = {};
    for (std::size_t index = 0; index < defs.variables.size(); ++index)
        actor.blocks.variables[index] = defs.variables[index].startValue;
    for (std::size_t index = 0; index < defs.reactions.size(); ++index)
        if (const ReactionDef& reaction = defs.reactions[index]; reaction.trigger == ReactionTrigger::Timer)
            actor.blocks.reactionReadyTicks[index] =
                world.now() +
                secondsToTicks(NumberSource{&context, actor.target, actor.random.next()}(reaction.period));
    context.trigger(ReactionTrigger::Spawn);
    updateModifiersAndParts(world, actor);
}

void applyModifier(World& world, Actor& actor, ModifierRef ref) {
    const CombatContext context = world.combatContext(actor);
    const double seconds = context.definitionOf(ref).duration;
    addModifier(context, {ref, seconds > 0 ? world.now() + secondsToTicks(seconds) : neverTick});
    combineAppliedModifiers(context);
}

void removeModifier(World& world, Actor& actor, std::string_view id) {
    const CombatContext context = world.combatContext(actor);
    actor.blocks.appliedModifiers.eraseIf(
        [&](const AppliedModifier& each) { return context.definitionOf(each.ref).id == id; });
    combineAppliedModifiers(context);
}

void updateModifiersAndParts(World& world, Actor& actor) {
    const CombatContext context = world.combatContext(actor);
    const CombatBlocks& defs = context.moveset().blocks;
    const NumberSource conditions{&context, actor.target, 0};
    BlockState& blocks = actor.blocks;
    for (ModifierId id{0}; id.index() < defs.modifiers.size(); ++id.value)
        if (const std::string& condition = defs.modifiers[id.index()].condition;
            !condition.empty() && conditions.holds(condition))
            addModifier(context, {{currentMovesetId(actor.kind), id}, world.now() + 1});
    blocks.appliedModifiers.eraseIf([&](const AppliedModifier& each) { return world.now() >= each.until; });
    combineAppliedModifiers(context);
    blocks.presentParts = {};
    for (PartId part{0}; part.index() < defs.parts.size(); ++part.value)
        blocks.presentParts.set(part.value, !blocks.brokenParts.has(part.value) &&
                                                conditions.holds(defs.parts[part.index()].condition));
}

void releaseHeldActor(World& world, Actor& victim) {
    if (Actor* const holder = world.state.findActor(victim.healthState.hold.holder)) holder->blocks.heldActor = {};
    victim.healthState.hold = {};
    const Tick stunnedUntil = std::max(world.now(), victim.healthState.statusEffect(StatusKind::Stun).until);
    Tick& until = victim.isPlayer() ? world.state.player.timers.hurtUntil : world.state.find(victim.id)->fsm.waitUntil;
    until = std::min(until, stunnedUntil);
}

void displaceHeldAndPulledActors(World& world) {
    if (!world.state.interactions.tracksAllActors) return;
    displaceActor(world, world.state.player);
    for (Enemy& enemy : world.state.enemies) displaceActor(world, enemy);
}

} // namespace ledgehound
