#pragma once

#include <ledgehound/combat/health_state.hpp>
#include <ledgehound/combat/movesets.hpp>
#include <ledgehound/combat/number_source.hpp>
#include <ledgehound/events/event.hpp>

#include <optional>

namespace ledgehound {

/// Defence, shields and poise apply only to attacks. Only resistance applies to a burn, which never interrupts.
enum class DamageCause : std::uint8_t { Attack, Burn, Terrain };

/// What a hit does beside its damage. PayloadDef has the same values as a file gives them.
struct HitEffects {
    EnumSet<HitRecipient> recipients{HitRecipient::Foes};
    /// It has no damage, knockback or status, and so does not count as being hurt.
    bool skipsDamage = false;
    bool noInterrupt = false;
    ModifierRef appliedModifier;
    double heal = 0;
    double launchHeight = 0;
    double pullDistance = 0;
    /// Its `until` is a number of ticks.
    HoldState hold;
};

struct Payload {
    DamageSpec damageSpec;
    HitEffects effects;
};

/// `moveset` is the one that `def` is part of.
Payload drawPayload(const PayloadDef& def, const Movesets& movesets, MovesetId moveset, double damageScale,
                    NumberSource& draw);

/// One hit on one body.
struct Hit {
    /// Not valid for terrain.
    ActorId source;
    DamageSpec damageSpec;
    Vec2 at;
    /// The way that it pushes: a unit vector, or zero.
    Vec2 direction;
    DamageCause cause = DamageCause::Attack;
    HitEffects effects;
    /// The point that it came from, which a pull drags toward.
    Vec2 origin;
    /// The part that it landed on, if any.
    PartId part;
};

enum class HitResult : std::uint8_t {
    /// The target was invulnerable, or dead already.
    None,
    /// Its shield blocked the hit.
    HitGuarded,
    /// It lost hp, but continues its action.
    Uninterrupted,
    Interrupting,
    PoiseBroken,
    Stunned,
    Fatal
};

/// Everything that reduces a hit's effect on its target at this moment.
struct DamageMitigation {
    Defence defence;
    PoiseDef poise;
    /// The share of damage that a shield stops, if one is in the way.
    std::optional<double> shieldAbsorption;
    /// It is neither interrupted nor pushed.
    bool armoured = false;
    /// Above 0 if the hit would kill, but leaves it this much instead.
    double survivingHp = 0;
};

/// Whether a hit that pushes along `direction` comes from within the guard's arc.
bool isWithinGuardArc(const GuardDef& guard, Facing facing, Vec2 direction);

/// The hp that a hit takes.
double computeDamage(const Hit& hit, const DamageMitigation& mitigation);

bool wouldKill(const HealthState& healthState, double damage);

/// Applies a hit to `healthState` and reports it: damage, status, poise, and a knockback that lasts `knockbackTicks`.
HitResult applyDamage(HealthState& healthState, const Hit& hit, const DamageMitigation& mitigation, Tick knockbackTicks,
                      const EventSink& report);

/// Gives a status, by its stacking rule. False if that changed nothing.
bool applyStatus(HealthState& healthState, const StatusDef& status, ActorId source, const EventSink& report);

/// Throws a body at `velocity`, from the next tick on.
inline void applyKnockback(HealthState& healthState, Vec2 velocity, Tick knockbackTicks, Tick now) {
    if (velocity == Vec2{} || knockbackTicks <= 0) return;
    healthState.knockbackVelocity = velocity;
    healthState.knockbackUntil = now + 1 + knockbackTicks;
}

} // namespace ledgehound
