#include <ledgehound/combat/damage.hpp>
#include <ledgehound/core/math.hpp>

namespace ledgehound {
namespace {

/// Ten hits of 0.1 must take all of 1 hp, whatever rounding leaves.
constexpr double roundingSlack = 1e-9;

/// A stun interrupts, so whatever holds off an interruption holds off a new stun too.
bool takesStatus(Vitals& vitals, const Hit& hit, const Protection& protection, const Reporter& report) {
    StatusDef status = hit.blow.status;
    if (status.kind == Status::Stun) {
        const bool steady = report.tick < vitals.steadyUntil && !vitals.has(Status::Stun, report.tick);
        if (steady || protection.armoured) return false;
        status.duration *= 1 - protection.poise.staggerResistance;
    }
    return afflict(vitals, status, hit.source, report);
}

Wound shake(Vitals& vitals, const Blow& blow, const PoiseDef& poise, Tick now) {
    if (poise.amount == 0) return Wound::Interrupting;
    if (blow.poiseDamage == 0 || poise.staggerResistance >= 1) return Wound::Shrugged;
    vitals.poiseLost = vitals.poiseLostAt(now) + blow.poiseDamage;
    vitals.poiseRefillsAt = now + ticksIn(poise.refillDelay);
    if (vitals.poiseLost < poise.amount - roundingSlack) return Wound::Shrugged;
    vitals.poiseLost = 0;
    return Wound::PoiseBroken;
}

} // namespace

bool covers(const GuardDef& guard, Facing facing, Vec2 direction) {
    return guard.arc > 0 && direction != Vec2{} &&
           -direction.x * sign(facing) >= math::cos(radians(guard.arc / 2)) - roundingSlack;
}

double damageOf(const Hit& hit, const Protection& protection) {
    if (hit.cause == Cause::Terrain) return hit.blow.amount();
    const Defence& defence = protection.defence;
    const double resisted = hit.blow.amount() * (1 - defence.resistance[static_cast<std::size_t>(hit.blow.type)]);
    if (hit.cause == Cause::Burn) return resisted;
    return std::max(0.0, resisted * (1 - protection.shield.value_or(0)) - defence.flat);
}

Wound suffer(Vitals& vitals, const Hit& hit, const Protection& protection, Tick pushTicks, const Reporter& report) {
    const Tick now = report.tick;
    const bool burnsThrough = hit.cause == Cause::Burn && vitals.invulnerableUntil <= vitals.hitGraceUntil;
    if (!vitals.alive() || (now < vitals.invulnerableUntil && !burnsThrough)) return Wound::None;

    const double damage = damageOf(hit, protection);
    if (protection.shield) report(Guarded{hit.at, hit.direction});
    if (damage == 0 && protection.shield) return Wound::Guarded;
    if (damage == 0 && hit.cause == Cause::Burn) return Wound::None;
    vitals.hp = vitals.hp - damage > roundingSlack ? vitals.hp - damage : 0;
    vitals.hitAt = now;
    report(Damaged{hit.source, damage, vitals.hp, hit.at, hit.direction, hit.blow.type});
    if (!vitals.alive()) return Wound::Fatal;
    if (protection.shield) return Wound::Guarded;
    if (hit.cause == Cause::Burn) return Wound::Shrugged;

    if (!hit.blow.noKnockback && !protection.armoured)
        knockBack(vitals, hit.direction * hit.blow.knockback, pushTicks, now);
    if (takesStatus(vitals, hit, protection, report) && hit.blow.status.kind == Status::Stun) return Wound::Stunned;
    if (protection.armoured || now < vitals.steadyUntil) return Wound::Shrugged;
    return shake(vitals, hit.blow, protection.poise, now);
}

bool afflict(Vitals& vitals, const StatusDef& status, ActorId source, const Reporter& report) {
    const Tick now = report.tick;
    const Tick duration = ticksIn(status.duration);
    if (status.kind == Status::None || duration == 0) return false;
    Affliction& held = vitals.afflictions[static_cast<std::size_t>(status.kind)];
    if (now >= held.until) {
        held = {now, now + duration, status.strength, source};
    } else {
        if (status.stacking == Stacking::Ignore) return false;
        const Tick longest = (status.kind == Status::Stun ? held.since : now) + duration * status.maxStacks;
        const Tick until = (status.stacking == Stacking::Extend ? held.until : now) + duration;
        const double stacked = std::min(held.strength + status.strength, status.strength * status.maxStacks);
        held.until = std::max(held.until, std::min(until, longest));
        held.strength = std::max(held.strength, status.stacking == Stacking::Intensify ? stacked : status.strength);
        held.source = source;
    }
    report(Afflicted{status.kind, secondsIn(held.until - now)});
    return true;
}

} // namespace ledgehound
