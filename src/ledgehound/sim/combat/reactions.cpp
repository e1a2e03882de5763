#include <ledgehound/sim/combat/actor_blocks.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/sim/combat/emission.hpp>
#include <ledgehound/sim/combat/reactions.hpp>
#include <ledgehound/sim/props/prop_hits.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// A timer neither runs for an enemy that sleeps or waits for its fight, nor cuts into an ability with another.
bool isTimerFree(const World& world, const Actor& actor, const ReactionDef& timer) {
    const Enemy* const enemy = world.state.find(actor.id);
    if (enemy && ((enemy->paused() && !enemy->active) || isBossHeldIdle(world.state, actor.id))) return false;
    const bool isBusy = actor.abilityState.cast || (enemy && enemy->isHurtOrStaggered());
    return timer.usedAbilityId.empty() || !timer.duringAbilityId.empty() || !isBusy;
}

CastAim aimAtTarget(const CombatContext& context) {
    const Actor& self = context.self;
    const Target& target = context.findTarget(self.target);
    const Vec2 point =
        target.present && !self.isPlayer() ? target.box.centre() : self.body.centre() + Vec2{sign(self.facing), 0};
    return {target.id, point, normalized(point - self.body.centre())};
}

/// Whether it acts. A timer waits for its next period even if it does not.
bool tryStartReaction(World& world, Actor& actor, std::size_t index) {
    const CombatContext context = world.combatContext(actor);
    const ReactionDef& reaction = context.moveset().blocks.reactions[index];
    Tick& readyTick = actor.blocks.reactionReadyTicks[index];
    const bool isTimer = reaction.trigger == ReactionTrigger::Timer;
    if (world.now() < readyTick || actor.alive() == (reaction.trigger == ReactionTrigger::Death) ||
        (isTimer && !isTimerFree(world, actor, reaction)))
        return false;
    NumberSource draw{&context, actor.target, actor.random.next()};
    if (isTimer) readyTick = world.now() + secondsToTicks(draw(reaction.period));
    // A lethal hit was survived because the reaction could act.
    if (reaction.trigger != ReactionTrigger::Lethal &&
        (!draw.holds(reaction.condition) || !actor.random.chance(reaction.chance)))
        return false;
    readyTick = reaction.once ? neverTick : std::max(readyTick, world.now() + secondsToTicks(reaction.cooldown));
    return true;
}

void applyReactionToOwner(World& world, Actor& actor, const ReactionDef& reaction) {
    const CombatContext context = world.combatContext(actor);
    const Moveset& moveset = context.moveset();
    NumberSource draw{&context, actor.target, actor.random.next()};
    if (const ActorVariableId variable = moveset.blocks.findVariable(reaction.setVariableId); variable.valid())
        actor.blocks.variables[variable.index()] = draw(reaction.setTo);
    if (!actor.alive()) return;
    if (!reaction.removedModifierId.empty()) removeModifier(world, actor, reaction.removedModifierId);
    if (const ModifierId modifier = moveset.blocks.findModifier(reaction.appliedModifierId); modifier.valid())
        applyModifier(world, actor, {currentMovesetId(actor.kind), modifier});
    if (const double amount = draw(reaction.heal); amount > 0) healActor(world, actor, amount, actor.id);
    if (const Tick ticks = secondsToTicks(draw(reaction.stunSeconds)); ticks > 0)
        stunActor(world, actor, world.now() + ticks);
    const AbilityId ability = findAbility(moveset.abilities, reaction.usedAbilityId);
    if (!ability.valid() || actor.abilityState.running(ability) || !actor.abilityState.isEnabled(ability)) return;
    actor.abilityState.requestedAbility = ability;
    if (TreeInstance* const tree = world.state.findTreeInstance(actor.id)) tree->interruptible = false;
}

/// By id, since a spawn may move every enemy in memory.
void fireReaction(World& world, ActorId id, std::size_t index) {
    const auto actor = [&]() -> Actor& { return *world.state.findActor(id); };
    const ReactionDef& reaction = world.blocksOf(actor()).reactions[index];
    if (reaction.trigger != ReactionTrigger::Timer)
        world.eventSink(id)(ReactionFired{static_cast<int>(index) + 1, reaction.trigger});
    applyReactionToOwner(world, actor(), reaction);
    for (const EmitDef& emit : reaction.emits) {
        const CombatContext context = world.combatContext(actor());
        EmitSite site = makeEmitSite(context, aimAtTarget(context));
        site.credited = findCreditedActor(world.state, id);
        // A prop's shots may be for anyone.
        world.state.interactions.tracksAllActors = true;
        runEmitter(world, emit, site, {&context, actor().target, actor().random.next()});
    }
    if (reaction.dies) killActor(world, actor(), id);
}

} // namespace

void runReactionsOf(World& world, ActorId id) {
    const auto actor = [&]() -> Actor& { return *world.state.findActor(id); };
    const std::size_t count = world.blocksOf(actor()).reactions.size();
    if (count > 0) world.combatContext(actor()).trigger(ReactionTrigger::Timer);
    for (BlockSet done; !actor().blocks.pendingReactions.without(done).empty();) {
        const BlockSet due = actor().blocks.pendingReactions.without(done);
        done = done | due;
        for (std::size_t index = 0; index < count; ++index)
            if (due.has(static_cast<std::int32_t>(index)) && tryStartReaction(world, actor(), index))
                fireReaction(world, id, index);
    }
    actor().blocks.pendingReactions = {};
    if (actor().alive()) updateModifiersAndParts(world, actor());
}

bool tryTriggerLethalReactions(World& world, Actor& actor) {
    const CombatContext context = world.combatContext(actor);
    const std::vector<ReactionDef>& reactions = context.moveset().blocks.reactions;
    const BlockSet earlier = actor.blocks.pendingReactions;
    context.trigger(ReactionTrigger::Lethal);
    bool survives = false;
    for (std::size_t index = 0; index < reactions.size(); ++index) {
        const auto bit = static_cast<std::int32_t>(index);
        if (reactions[index].trigger != ReactionTrigger::Lethal || !actor.blocks.pendingReactions.has(bit)) continue;
        const bool acts =
            earlier.has(bit) || (world.now() >= actor.blocks.reactionReadyTicks[index] &&
                                 NumberSource{&context, actor.target, 0}.holds(reactions[index].condition));
        actor.blocks.pendingReactions.set(bit, acts);
        survives |= acts;
    }
    return survives;
}

void reportDeathToAllies(World& world, const Actor& dead) {
    const std::string_view kind = world.content.moveset(dead.kind).owner;
    const auto tell = [&](Actor& ally, double radius) {
        if (ally.alive() && ally.team == dead.team && distance(ally.body.centre(), dead.body.centre()) <= radius)
            world.combatContext(ally).trigger(ReactionTrigger::AllyDeath, {.allyId = kind});
    };
    constexpr double anywhere = std::numeric_limits<double>::infinity();
    tell(world.state.player, anywhere);
    for (const ActorId id : world.scratch.allyDeathListeners)
        if (Enemy* const enemy = world.state.find(id))
            tell(*enemy, world.state.findBossFight(id) ? anywhere : world.archetypeOf(*enemy).senseRadius());
}

void runReactions(World& world) {
    world.scratch.allyDeathListeners.clear();
    if (!world.state.interactions.tracksAllActors) return;
    if (!world.state.host.controlsPlayer) runReactionsOf(world, playerId);
    // One that is spawned here reacts in the next tick.
    for (std::size_t index = 0, count = world.state.enemies.size(); index < count; ++index) {
        const ActorId id = world.state.enemies[index].id;
        if (world.blocksOf(world.state.enemies[index]).reactsTo(ReactionTrigger::AllyDeath))
            world.scratch.allyDeathListeners.push_back(id);
        runReactionsOf(world, id);
    }
}

} // namespace ledgehound
