#pragma once

#include <ledgehound/combat/health_state.hpp>
#include <ledgehound/events/event.hpp>

#include <optional>

namespace ledgehound {

/// Defence, shields and poise apply only to attacks. Only resistance applies to a burn, which never interrupts.
enum class DamageCause : std::uint8_t { Attack, Burn, Terrain };

/// One hit on one body.
struct Hit {
    /// Not valid for terrain.
    ActorId source;
    DamageSpec damageSpec;
    Vec2 at;
    /// The way that it pushes: a unit vector, or zero.
    Vec2 direction;
    DamageCause cause = DamageCause::Attack;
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
};

/// Whether a hit that pushes along `direction` comes from within the guard's arc.
bool isWithinGuardArc(const GuardDef& guard, Facing facing, Vec2 direction);

/// The hp that a hit takes.
double computeDamage(const Hit& hit, const DamageMitigation& mitigation);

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
