#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability/ability.hpp>

#include <algorithm>

namespace ledgehound {

/// A tick so early that every timer that started in it has expired.
inline constexpr Tick distantPastTick = -1000;

/// A move that does nothing to whoever it meets, such as a hop back, is no hit.
inline bool isHarmful(const DamageSpec& damageSpec) {
    return damageSpec.amount() > 0 || damageSpec.status.kind != StatusKind::None;
}

/// A status that an actor has, or last had.
struct StatusEffect {
    Tick since = distantPastTick;
    Tick until = distantPastTick;
    double strength = 0;
    ActorId source;
};

/// What hits have done to an actor.
struct HealthState {
    double hp = 0;
    /// The tick of the last hit, for the flash.
    Tick lastHitTick = distantPastTick;
    Tick invulnerableUntil = 0;
    /// The end of the invulnerability that follows a hit, which does not stop a burn.
    Tick postHitInvulnerableUntil = 0;
    /// A burn's strength, summed over the ticks since it last dealt damage.
    double pendingBurnDamage = 0;
    /// Until then hits damage but do not interrupt.
    Tick uninterruptibleUntil = 0;
    /// Spikes hurt an enemy that lies in them again and again, but not before this.
    Tick hazardImmuneUntil = 0;
    /// The velocity of a knockback, and its end.
    Vec2 knockbackVelocity;
    Tick knockbackUntil = distantPastTick;
    /// The poise that hits have taken, which counts until it refills.
    double poiseLost = 0;
    Tick poiseRefillTick = 0;
    /// One for each StatusKind.
    std::array<StatusEffect, enumNames<StatusKind>.size()> statusEffects{};

    bool alive() const { return hp > 0; }
    bool isKnockedBack(Tick now) const { return now < knockbackUntil; }
    double poiseLostAtTick(Tick now) const { return now < poiseRefillTick ? poiseLost : 0; }
    const StatusEffect& statusEffect(StatusKind status) const {
        return statusEffects[static_cast<std::size_t>(status)];
    }
    bool has(StatusKind status, Tick now) const { return now < statusEffect(status).until; }
    /// The fraction of its speed that remains under a slow. Only a stun stops it completely.
    double speedMultiplier(Tick now) const {

        return has(StatusKind::Slow, now) ? 1 - std::min(maxSlowFraction, statusEffect(StatusKind::Slow).strength) : 1;
    }
};

} // namespace ledgehound
