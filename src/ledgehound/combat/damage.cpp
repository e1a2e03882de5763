#include <ledgehound/combat/damage.hpp>
#include <ledgehound/core/math.hpp>

namespace ledgehound {
namespace {

/// Ten hits of 0.1 must take all of 1 hp, whatever rounding leaves.
constexpr double hpEpsilon = 1e-9;

/// A stun interrupts, so whatever prevents an interruption prevents a new stun too.
bool tryApplyHitStatus(HealthState& healthState, const Hit& hit, const DamageMitigation& mitigation,
                       const EventSink& report) {
    StatusDef status = hit.damageSpec.status;
    if (status.kind == StatusKind::Stun) {
        const bool uninterruptible =
            report.tick < healthState.uninterruptibleUntil && !healthState.has(StatusKind::Stun, report.tick);
        if (uninterruptible || mitigation.armoured) return false;
        status.duration *= 1 - mitigation.poise.staggerResistance;
    }
    return applyStatus(healthState, status, hit.source, report);
}

HitResult applyPoiseDamage(HealthState& healthState, const DamageSpec& damageSpec, const PoiseDef& poise, Tick now) {
    if (poise.amount == 0) return HitResult::Interrupting;
    if (damageSpec.poiseDamage == 0 || poise.staggerResistance >= 1) return HitResult::Uninterrupted;
    healthState.poiseLost = healthState.poiseLostAtTick(now) + damageSpec.poiseDamage;
    healthState.poiseRefillTick = now + secondsToTicks(poise.refillDelay);
    if (healthState.poiseLost < poise.amount - hpEpsilon) return HitResult::Uninterrupted;
    healthState.poiseLost = 0;
    return HitResult::PoiseBroken;
}

} // namespace

Payload drawPayload(const PayloadDef& def, const Movesets& movesets, MovesetId moveset, double damageScale,
                    NumberSource& draw) {
    Payload payload{{draw(def.damage), draw(def.knockback), def.multiplier * damageScale, def.type, def.poiseDamage,
                     def.noKnockback, def.status},
                    {def.recipients}};
    if (!def.hasExtraEffects()) return payload;
    HitEffects& effects = payload.effects;
    if (def.isSupportive()) payload.damageSpec = {.damage = 0};
    effects.skipsDamage = payload.damageSpec.amount() == 0 && payload.damageSpec.status.kind == StatusKind::None;
    effects.appliedModifier = {moveset, movesets[moveset].blocks.findModifier(def.appliedModifierId)};
    effects.noInterrupt = def.noInterrupt;
    effects.heal = draw(def.heal);
    effects.launchHeight = draw(def.launchHeight);
    effects.pullDistance = draw(def.pullDistance);
    effects.hold = {{}, secondsToTicks(draw(def.holdSeconds)), secondsToTicks(def.mashSeconds), def.holdOffset};
    return payload;
}

bool isWithinGuardArc(const GuardDef& guard, Facing facing, Vec2 direction) {
    return guard.arc > 0 && direction != Vec2{} &&
           -direction.x * sign(facing) >= math::cos(radians(guard.arc / 2)) - hpEpsilon;
}

double computeDamage(const Hit& hit, const DamageMitigation& mitigation) {
    if (hit.cause == DamageCause::Terrain) return hit.damageSpec.amount();
    const Defence& defence = mitigation.defence;
    const double resisted =
        hit.damageSpec.amount() * (1 - defence.resistance[static_cast<std::size_t>(hit.damageSpec.type)]);
    if (hit.cause == DamageCause::Burn) return resisted;
    return std::max(0.0, resisted * (1 - mitigation.shieldAbsorption.value_or(0)) - defence.flatReduction);
}

bool wouldKill(const HealthState& healthState, double damage) { return healthState.hp - damage <= hpEpsilon; }

HitResult applyDamage(HealthState& healthState, const Hit& hit, const DamageMitigation& mitigation, Tick knockbackTicks,
                      const EventSink& report) {
    const Tick now = report.tick;
    const bool burnsThrough =
        hit.cause == DamageCause::Burn && healthState.invulnerableUntil <= healthState.postHitInvulnerableUntil;
    if (!healthState.alive() || (now < healthState.invulnerableUntil && !burnsThrough)) return HitResult::None;

    const double damage =
        mitigation.survivingHp > 0 ? healthState.hp - mitigation.survivingHp : computeDamage(hit, mitigation);
    if (mitigation.shieldAbsorption) report(HitGuarded{hit.at, hit.direction});
    if (damage == 0 && mitigation.shieldAbsorption) return HitResult::HitGuarded;
    if (damage == 0 && hit.cause == DamageCause::Burn) return HitResult::None;
    healthState.hp = wouldKill(healthState, damage) ? 0 : healthState.hp - damage;
    healthState.lastHitTick = now;
    report(ActorDamaged{hit.source, damage, healthState.hp, hit.at, hit.direction, hit.damageSpec.type});
    if (!healthState.alive()) return HitResult::Fatal;
    if (mitigation.shieldAbsorption) return HitResult::HitGuarded;
    if (hit.cause == DamageCause::Burn) return HitResult::Uninterrupted;

    if (!hit.damageSpec.noKnockback && !mitigation.armoured)
        applyKnockback(healthState, hit.direction * hit.damageSpec.knockback, knockbackTicks, now);
    if (tryApplyHitStatus(healthState, hit, mitigation, report) && hit.damageSpec.status.kind == StatusKind::Stun)
        return HitResult::Stunned;
    if (mitigation.armoured || now < healthState.uninterruptibleUntil) return HitResult::Uninterrupted;
    return applyPoiseDamage(healthState, hit.damageSpec, mitigation.poise, now);
}

bool applyStatus(HealthState& healthState, const StatusDef& status, ActorId source, const EventSink& report) {
    const Tick now = report.tick;
    const Tick duration = secondsToTicks(status.duration);
    if (status.kind == StatusKind::None || duration == 0) return false;
    StatusEffect& held = healthState.statusEffects[static_cast<std::size_t>(status.kind)];
    if (now >= held.until) {
        held = {now, now + duration, status.strength, source};
    } else {
        if (status.stacking == StatusStacking::Ignore) return false;
        const Tick longest = (status.kind == StatusKind::Stun ? held.since : now) + duration * status.maxStacks;
        const Tick until = (status.stacking == StatusStacking::Extend ? held.until : now) + duration;
        const double stacked = std::min(held.strength + status.strength, status.strength * status.maxStacks);
        held.until = std::max(held.until, std::min(until, longest));
        held.strength =
            std::max(held.strength, status.stacking == StatusStacking::Intensify ? stacked : status.strength);
        held.source = source;
    }
    report(StatusApplied{status.kind, secondsIn(held.until - now)});
    return true;
}

} // namespace ledgehound
