#pragma once

#include <ledgehound/combat/vitals.hpp>
#include <ledgehound/events/event.hpp>

#include <optional>

namespace ledgehound {

/// Only a blow meets defence, a shield and poise. A burn meets resistance alone, and never interrupts.
enum class Cause : std::uint8_t { Blow, Burn, Terrain };

/// A blow that has met a body.
struct Hit {
    /// Not valid for terrain.
    ActorId source;
    Blow blow;
    Vec2 at;
    /// The way that it pushes: a unit vector, or zero.
    Vec2 direction;
    Cause cause = Cause::Blow;
};

enum class Wound : std::uint8_t {
    /// The target was invulnerable, or dead already.
    None,
    /// Its shield met the blow.
    Guarded,
    /// It lost hp, and carries on with what it was doing.
    Shrugged,
    Interrupting,
    PoiseBroken,
    Stunned,
    Fatal
};

/// All that stands between a hit and its target at this moment.
struct Protection {
    Defence defence;
    PoiseDef poise;
    /// The share of damage that a shield stops, if one is in the way.
    std::optional<double> shield;
    /// It is neither interrupted nor pushed.
    bool armoured = false;
};

/// Whether a hit that pushes along `direction` comes from within the guard's arc.
bool covers(const GuardDef& guard, Facing facing, Vec2 direction);

/// The hp that a hit takes.
double damageOf(const Hit& hit, const Protection& protection);

/// Applies a hit to `vitals` and reports it: damage, status, poise, and a knockback that lasts `pushTicks`.
Wound suffer(Vitals& vitals, const Hit& hit, const Protection& protection, Tick pushTicks, const Reporter& report);

/// Gives a status, by its stacking rule. False if that changed nothing.
bool afflict(Vitals& vitals, const StatusDef& status, ActorId source, const Reporter& report);

/// Throws a body at `velocity`, from the next tick on.
inline void knockBack(Vitals& vitals, Vec2 velocity, Tick pushTicks, Tick now) {
    if (velocity == Vec2{} || pushTicks <= 0) return;
    vitals.push = velocity;
    vitals.pushedUntil = now + 1 + pushTicks;
}

} // namespace ledgehound
