#include <ledgehound/ai/machine/state_machine.hpp>
#include <ledgehound/sim/actors/player_meter.hpp>
#include <ledgehound/sim/actors/targeting.hpp>
#include <ledgehound/sim/combat/actor_blocks.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/sim/combat/reactions.hpp>
#include <ledgehound/sim/hosting/host_targets.hpp>
#include <ledgehound/sim/props/prop_hits.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// Knockback on a body that does not fly is horizontal only.
Vec2 horizontalDirection(Vec2 direction) { return {sign(direction.x), 0}; }

Tick knockbackTicks(const World& world) { return secondsToTicks(world.data().game.knockbackTime); }

bool movesInTheAir(const World& world, const Actor& actor) {
    return actor.kind.valid() && (isPropId(actor.id) || world.content.kind(actor.kind).flies() ||
                                  world.content.kind(actor.kind).hasBodyMotion);
}

/// The multiplier of the part or the body that an attack landed on, and of the victim's modifiers.
double computeDamageTaken(const World& world, const Actor& victim, PartId part) {
    if (part.valid()) return victim.modifiers.damageTaken * world.blocksOf(victim).parts[part.index()].damageTaken;
    return victim.modifiers.damageTaken * (victim.kind.valid() ? world.data().enemy(victim.kind).body.damageTaken : 1);
}

DamageMitigation computeMitigation(const World& world, const Actor& victim, const Hit& hit, double damageTaken) {
    DamageMitigation mitigation{.defence = world.data().player.health.defence,
                                .armoured = victim.modifiers.armored || hit.effects.noInterrupt};
    const bool isAttack = hit.cause == DamageCause::Attack;
    if (isPropId(victim.id)) mitigation.defence = world.data().enemy(victim.kind).health.defence;
    if (const Enemy* const enemy = world.state.find(victim.id)) {
        const HealthDef& health = world.archetypeOf(*enemy).def->health;
        mitigation.defence = health.defence;
        mitigation.poise = health.poise;
        if (isAttack && isGuardUp(*enemy, health.guard) && isWithinGuardArc(health.guard, victim.facing, hit.direction))
            mitigation.shieldAbsorption = health.guard.absorbedFraction;
    }
    const double arc = victim.modifiers.guardArc;
    if (isAttack && (damageTaken == 0 || arc >= 360 || isWithinGuardArc({arc}, victim.facing, hit.direction)))
        mitigation.shieldAbsorption = 1;
    return mitigation;
}

/// Staggers it until `until`, or keeps it staggered.
void staggerEnemy(const AiContext& ai, TransitionReason reason, Tick until) {
    Enemy& enemy = ai.self;
    if (enemy.fsm.state != AiStateId::Stagger) forceFsmTransition(ai, reason);
    enemy.fsm.waitUntil = until;
    enemy.healthState.uninterruptibleUntil = until + secondsToTicks(ai.def().health.interruptImmunitySeconds);
}

void reactToHit(const AiContext& ai, HitResult hitResult) {
    const PoiseDef& poise = ai.def().health.poise;
    HealthState& healthState = ai.self.healthState;
    if (hitResult == HitResult::Interrupting) forceFsmTransition(ai, TransitionReason::Hit);
    if (hitResult == HitResult::Stunned)
        staggerEnemy(ai, TransitionReason::Stunned, healthState.statusEffect(StatusKind::Stun).until);
    if (hitResult == HitResult::PoiseBroken)
        staggerEnemy(ai, TransitionReason::PoiseBroken,
                     ai.now() + secondsToTicks(poise.staggerTime * (1 - poise.staggerResistance)));
    // An uninterrupted leap ignores knockback, so it lands where it was predicted to.
    if (const auto& cast = ai.self.abilityState.cast; cast && cast->isLeaping())
        healthState.knockbackUntil = distantPastTick;
}

void onEnemyHit(World& world, Enemy& enemy, const Hit& hit, HitResult hitResult) {
    if (hit.cause == DamageCause::Attack) turnOnAttacker(world, enemy, hit.source);
    const AiContext ai = world.makeAiContext(enemy);
    if (enemy.healthState.isKnockedBack(world.now())) world.mainWorker.navigator.interrupt(ai.agentContext());
    reactToHit(ai, hitResult);
    if (hitResult == HitResult::Fatal) forceFsmTransition(ai, TransitionReason::ActorDied);
}

void takeControlFromPlayer(World& world, Tick until) {
    Player& player = world.state.player;
    world.abilityRunner(player).interrupt();
    player.timers.hurtUntil = until;
    player.timers.dashUntil = distantPastTick;
    player.abilityInput.charge.reset();
    player.risingInHeldJump = false;
}

void onPlayerHit(World& world, const Hit& hit, HitResult hitResult) {
    Player& player = world.state.player;
    const bool isFatal = hitResult == HitResult::Fatal;
    if (!isFatal && (hit.cause == DamageCause::Burn || hitResult == HitResult::HitGuarded)) return;
    const PlayerHealthDef& health = world.data().player.health;
    if (isFatal || !(player.modifiers.armored || hit.effects.noInterrupt))
        takeControlFromPlayer(world, std::max(world.now() + secondsToTicks(health.hurtTime),
                                              player.healthState.statusEffect(StatusKind::Stun).until));
    // A grab must not protect its victim from the throw.
    if (hit.effects.hold.until == 0)
        player.healthState.invulnerableUntil = player.healthState.postHitInvulnerableUntil =
            world.now() + secondsToTicks(health.invulnerabilitySeconds);
    if (isFatal) player.timers.respawnTick = world.now() + secondsToTicks(health.respawnTime);
}

/// Runs one tick of a burn. What it has built up is dealt at each interval, and at its end.
std::optional<Hit> tickBurn(HealthState& healthState, const Body& body, const World& world) {
    const StatusEffect& fire = healthState.statusEffect(StatusKind::Burn);
    if (world.now() > fire.until) return std::nullopt;
    const bool ends = world.now() == fire.until;
    const bool due = ends || (world.now() - fire.since) % secondsToTicks(world.data().game.burnInterval) == 0;
    const double owed = due ? std::exchange(healthState.pendingBurnDamage, 0) : 0;
    if (!ends) healthState.pendingBurnDamage += fire.strength;
    if (owed == 0) return std::nullopt;
    const DamageSpec damageSpec{.damage = owed / ticksPerSecond, .type = DamageType::Fire};
    return Hit{fire.source, damageSpec, body.centre(), {}, DamageCause::Burn};
}

/// An attack that reaches someone resets the pursuit timeout of the attacker and of its summoner.
void recordAttackerProgress(World& world, Actor& victim, ActorId source) {
    victim.lastReachedTick = world.now();
    for (Enemy* enemy = world.state.find(source); enemy != nullptr; enemy = world.state.find(enemy->summon.summoner))
        enemy->fsm.pursuit.restart();
}

HitResult damagePart(World& world, Actor& victim, const Hit& hit, const DamageMitigation& mitigation) {
    const PartDef& part = world.blocksOf(victim).parts[hit.part.index()];
    double& taken = victim.blocks.partDamage[hit.part.index()];
    taken += computeDamage(hit, mitigation);
    constexpr double rounding = 1e-9;
    const bool breaks = taken > part.hp - rounding;
    const CombatContext context = world.combatContext(victim);
    context.report(PartDamaged{toBlockName(part.id), breaks ? 0 : part.hp - taken, hit.at});
    context.trigger(ReactionTrigger::Hurt, {hit.part});
    if (breaks) {
        victim.blocks.brokenParts.set(hit.part.value);
        victim.blocks.presentParts.set(hit.part.value, false);
        context.trigger(ReactionTrigger::PartBroken, {hit.part});
    }
    if (Enemy* const enemy = world.state.find(victim.id)) turnOnAttacker(world, *enemy, hit.source);
    return HitResult::Uninterrupted;
}

HitResult damageBody(World& world, Actor& victim, const Hit& hit, DamageMitigation mitigation) {
    if (hit.cause != DamageCause::Terrain && wouldKill(victim.healthState, computeDamage(hit, mitigation)) &&
        tryTriggerLethalReactions(world, victim))
        mitigation.survivingHp = std::min(victim.healthState.hp, 1.0);
    const CombatContext context = world.combatContext(victim);
    const HitResult hitResult = applyDamage(victim.healthState, hit, mitigation, knockbackTicks(world), context.report);
    if (hitResult == HitResult::None) return hitResult;
    // Before the hit interrupts anything, as a reaction may ask which ability was running.
    if (hitResult == HitResult::Fatal)
        context.trigger(ReactionTrigger::Death);
    else if (hit.cause == DamageCause::Attack)
        context.trigger(hitResult == HitResult::HitGuarded ? ReactionTrigger::Guard : ReactionTrigger::Hurt,
                        {hit.part});

    if (victim.isPlayer())
        onPlayerHit(world, hit, hitResult);
    else if (Enemy* const enemy = world.state.find(victim.id))
        onEnemyHit(world, *enemy, hit, hitResult);
    if (hitResult == HitResult::Fatal) {
        victim.body.velocity = {};
        context.report(ActorDied{victim.kind, victim.body.centre(), hit.direction});
    }
    return hitResult;
}

void pullActor(World& world, Actor& victim, const Hit& hit) {
    Vec2 way = hit.origin - victim.body.centre();
    if (!movesInTheAir(world, victim)) way.y = 0;
    const Tick ticks = std::max(1, knockbackTicks(world));
    victim.healthState.pullVelocity =
        normalized(way) * (std::min(hit.effects.pullDistance, length(way)) / secondsIn(ticks));
    victim.healthState.pulledUntil = world.now() + 1 + ticks;
    victim.healthState.knockbackUntil = distantPastTick;
}

void seizeActor(World& world, Actor& victim, const Hit& hit) {
    Actor* const holder = world.state.findActor(hit.source);
    if (!holder || !holder->alive() || holder == &victim || holder->blocks.heldActor.valid() ||
        holder->healthState.isHeld() || victim.healthState.isHeld())
        return;
    HoldState& hold = victim.healthState.hold = hit.effects.hold;
    hold.holder = hit.source;
    hold.until += world.now();
    holder->blocks.heldActor = victim.id;
    victim.healthState.knockbackUntil = distantPastTick;
    stunActor(world, victim, hold.until);
    world.eventSink(victim.id)(ActorSeized{hit.source});
}

void applyHitEffects(World& world, Actor& victim, const Hit& hit) {
    const HitEffects& effects = hit.effects;
    if (effects.heal > 0) healActor(world, victim, effects.heal, hit.source);
    if (effects.appliedModifier.modifier.valid()) applyModifier(world, victim, effects.appliedModifier);
    if (isPropId(victim.id) || victim.modifiers.armored ||
        (victim.kind.valid() && world.content.kind(victim.kind).isStationary()))
        return;
    const bool throws = effects.launchHeight > 0 || victim.healthState.isKnockedBack(world.now());
    if (victim.healthState.isHeld() && throws) releaseHeldActor(world, victim);
    if (effects.launchHeight > 0) launchActor(world, victim, effects.launchHeight);
    if (effects.pullDistance != 0) pullActor(world, victim, hit);
    if (effects.hold.until > 0) seizeActor(world, victim, hit);
}

} // namespace

bool isGuardUp(const Enemy& enemy, const GuardDef& guard) {
    const bool recovering = enemy.abilityState.cast && enemy.abilityState.cast->part == AttackPhase::Recovery;
    return guard.arc > 0 && enemy.fsm.state != AiStateId::Stagger && !(guard.dropsInRecovery && recovering);
}

HitResult applyHit(World& world, Actor& victim, Hit hit) {
    const bool isAttack = hit.cause == DamageCause::Attack;
    hit.source = findCreditedActor(world.state, hit.source);
    if (isAttack && !isPropId(victim.id)) recordAttackerProgress(world, victim, hit.source);
    if (isHostTarget(world.state, victim.id)) return reportHitToHost(world, victim, hit);
    const Actor* const attacker = world.state.findActor(hit.source);
    if (hit.effects.skipsDamage && (hit.effects.heal > 0 || (attacker && attacker->team == victim.team))) {
        applyHitEffects(world, victim, hit);
        return HitResult::Uninterrupted;
    }
    const bool isImmune =
        (victim.isPlayer() && (world.state.player.god || (isAttack && world.state.player.dodging(world.now())))) ||
        (victim.modifiers.intangible && hit.cause != DamageCause::Terrain);
    if (isImmune || !victim.alive() || (isAttack && world.now() < victim.healthState.invulnerableUntil))
        return HitResult::None;

    if (Prop* const prop = world.state.findProp(victim.id)) knockProp(world, *prop, hit);
    const double damageTaken = isAttack ? computeDamageTaken(world, victim, hit.part) : 1;
    const DamageMitigation mitigation = computeMitigation(world, victim, hit, damageTaken);
    hit.damageSpec.multiplier *= damageTaken;
    if (isAttack && hit.source == playerId && world.state.find(victim.id) && !mitigation.shieldAbsorption &&
        !hit.effects.skipsDamage)
        addToMeter(world, world.data().player.meter.perHit);
    if (!movesInTheAir(world, victim)) hit.direction = horizontalDirection(hit.direction);
    if (hit.part.valid() && world.blocksOf(victim).parts[hit.part.index()].hp > 0 && !mitigation.shieldAbsorption &&
        !hit.effects.skipsDamage)
        return damagePart(world, victim, hit, mitigation);

    const HitResult hitResult = hit.effects.skipsDamage && !mitigation.shieldAbsorption
                                    ? HitResult::Uninterrupted
                                    : damageBody(world, victim, hit, mitigation);
    if (!isAttack || hitResult == HitResult::HitGuarded || !victim.alive()) return hitResult;
    // With no damage, only a launch carries its knockback.
    if (hit.effects.skipsDamage && hit.effects.launchHeight > 0 && !hit.damageSpec.noKnockback && !mitigation.armoured)
        applyKnockback(victim.healthState, hit.direction * hit.damageSpec.knockback, knockbackTicks(world),
                       world.now());
    applyHitEffects(world, victim, hit);
    return hitResult;
}

void reportHitToAttacker(World& world, ActorId attacker, HitResult result) {
    Actor* const actor = world.state.findActor(attacker);
    if (!actor || result == HitResult::None) return;
    const CombatContext context = world.combatContext(*actor);
    context.trigger(result == HitResult::HitGuarded ? ReactionTrigger::Blocked : ReactionTrigger::Hit);
    if (result == HitResult::Fatal) context.trigger(ReactionTrigger::Kill);
}

void healActor(World& world, Actor& actor, double amount, ActorId source) {
    const double before = actor.healthState.hp;
    if (!actor.alive() || before >= actor.fullHp) return;
    actor.healthState.hp = std::min(before + amount, actor.fullHp);
    world.eventSink(actor.id)(
        ActorHealed{source, actor.healthState.hp - before, actor.healthState.hp, actor.body.centre()});
}

void stunActor(World& world, Actor& actor, Tick until) {
    if (actor.isPlayer()) return takeControlFromPlayer(world, until);
    if (Enemy* const enemy = world.state.find(actor.id))
        staggerEnemy(world.makeAiContext(*enemy), TransitionReason::Stunned, until);
}

void killActor(World& world, Actor& actor, ActorId source) {
    actor.healthState.invulnerableUntil = 0;
    applyHit(world, actor, {source, {actor.healthState.hp, 0}, actor.body.centre(), {}, DamageCause::Terrain});
}

void launchActor(World& world, Actor& actor, double height) {
    const double gravity = world.data().game.gravity;
    const double speed = jumpSpeedForHeight(height, gravity);
    HealthState& health = actor.healthState;
    if (!health.isKnockedBack(world.now())) health.knockbackVelocity = {};
    // The knockback lasts for the whole rise, which makes an arc.
    const Tick rise = secondsToTicks(speed / gravity);
    health.knockbackUntil = std::max(health.knockbackUntil, world.now() + 1 + rise);
    health.knockbackVelocity.y = speed / 2;
    actor.body.velocity.y = speed;
    actor.body.groundContact = GroundContact::Air;
    actor.body.platform = {};
    if (Enemy* const enemy = world.state.find(actor.id))
        world.mainWorker.navigator.interrupt(world.makeAiContext(*enemy).agentContext());
    else
        world.state.player.risingInHeldJump = false;
}

void applyBurnDamage(World& world, Actor& actor) {
    if (const auto hit = tickBurn(actor.healthState, actor.body, world)) applyHit(world, actor, *hit);
}

void applyBurnDamageToCharacters(World& world) {
    applyBurnDamage(world, world.state.player);
    for (Enemy& enemy : world.state.enemies) applyBurnDamage(world, enemy);
}

} // namespace ledgehound
