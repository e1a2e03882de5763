#include <ledgehound/ai/machine/state_machine.hpp>
#include <ledgehound/sim/combat/apply_damage.hpp>
#include <ledgehound/sim/systems.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// Knockback on a body that does not fly is horizontal only.
Vec2 horizontalDirection(Vec2 direction) { return {sign(direction.x), 0}; }

Tick knockbackTicks(const World& world) { return secondsToTicks(world.data().game.knockbackTime); }

DamageMitigation computeMitigation(const Enemy& enemy, const HealthDef& health, const Hit& hit) {
    const std::optional<AbilityCast>& cast = enemy.abilityState.cast;
    const bool shielded = hit.cause == DamageCause::Attack && isGuardUp(enemy, health.guard) &&
                          isWithinGuardArc(health.guard, enemy.facing, hit.direction);
    return {health.defence, health.poise, shielded ? std::optional{health.guard.absorbedFraction} : std::nullopt,
            cast && cast->armoured()};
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

/// An attack that reaches the player resets the pursuit timeout of the attacker and of its summoner.
void recordAttackerProgress(World& world, ActorId source) {
    world.state.player.timers.lastReachedByEnemyTick = world.now();
    for (Enemy* enemy = world.state.find(source); enemy != nullptr; enemy = world.state.find(enemy->summon.summoner))
        enemy->fsm.pursuit.restart();
}

} // namespace

bool isGuardUp(const Enemy& enemy, const GuardDef& guard) {
    const bool recovering = enemy.abilityState.cast && enemy.abilityState.cast->part == AttackPhase::Recovery;
    return guard.arc > 0 && enemy.fsm.state != AiStateId::Stagger && !(guard.dropsInRecovery && recovering);
}

HitResult damagePlayer(World& world, Hit hit) {
    Player& player = world.state.player;
    if (hit.cause == DamageCause::Attack) recordAttackerProgress(world, hit.source);
    if (player.god) return HitResult::None;
    hit.direction = horizontalDirection(hit.direction);
    const EventSink report = world.eventSink(playerId);
    const PlayerHealthDef& health = world.data().player.health;
    const HitResult hitResult = applyDamage(player.healthState, hit, {health.defence}, knockbackTicks(world), report);
    if (hitResult == HitResult::None || (hit.cause == DamageCause::Burn && hitResult != HitResult::Fatal))
        return hitResult;

    world.playerCaster().interrupt();
    player.healthState.invulnerableUntil = player.healthState.postHitInvulnerableUntil =
        world.now() + secondsToTicks(health.invulnerabilitySeconds);
    player.timers.hurtUntil = std::max(world.now() + secondsToTicks(health.hurtTime),
                                       player.healthState.statusEffect(StatusKind::Stun).until);
    player.timers.dashUntil = distantPastTick;
    player.risingInHeldJump = false;
    if (hitResult == HitResult::Fatal) {
        player.timers.respawnTick = world.now() + secondsToTicks(health.respawnTime);
        player.body.velocity = {};
        report(ActorDied{{}, player.body.centre(), hit.direction});
    }
    return hitResult;
}

HitResult damageEnemy(World& world, Enemy& enemy, Hit hit) {
    const AiContext ai = world.makeAiContext(enemy);
    const DamageMitigation mitigation = computeMitigation(enemy, ai.def().health, hit);
    if (!ai.kind.flies()) hit.direction = horizontalDirection(hit.direction);
    const HitResult hitResult = applyDamage(enemy.healthState, hit, mitigation, knockbackTicks(world), ai.report);
    if (hitResult == HitResult::None) return hitResult;

    if (hit.source == playerId && hit.cause == DamageCause::Attack) {
        revealTargetPosition(enemy, ai.kind, ai.target, world.now());
        enemy.fsm.pursuit.restart();
    }
    if (enemy.healthState.isKnockedBack(world.now())) world.mainWorker.navigator.interrupt(ai.agentContext());
    reactToHit(ai, hitResult);
    if (hitResult == HitResult::Fatal) {
        forceFsmTransition(ai, TransitionReason::ActorDied);
        enemy.body.velocity = {};
        ai.report(ActorDied{enemy.kind, enemy.body.centre(), hit.direction});
    }
    return hitResult;
}

void applyBurnDamage(World& world) {
    Player& player = world.state.player;
    if (const auto hit = tickBurn(player.healthState, player.body, world)) damagePlayer(world, *hit);
    for (Enemy& enemy : world.state.enemies)
        if (const auto hit = tickBurn(enemy.healthState, enemy.body, world)) damageEnemy(world, enemy, *hit);
}

} // namespace ledgehound
