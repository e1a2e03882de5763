#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability/ability.hpp>

#include <algorithm>

namespace ledgehound {

/// A tick so early that every timer that started in it has expired.
inline constexpr Tick distantPastTick = -1000;

/// A status that an actor has, or last had.
struct StatusEffect {
    Tick since = distantPastTick;
    Tick until = distantPastTick;
    double strength = 0;
    ActorId source;
};

/// An actor that is held is carried by its holder, and cannot act.
struct HoldState {
    ActorId holder;
    Tick until = 0;
    /// What each press of a button takes off the hold.
    Tick mashTicks = 0;
    Vec2 offset;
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
    /// The velocity of a pull, and its end. Unlike a knockback, it leaves the actor in control.
    Tick pulledUntil = distantPastTick;
    Vec2 pullVelocity;
    HoldState hold;
    /// One for each StatusKind.
    std::array<StatusEffect, enumNames<StatusKind>.size()> statusEffects{};

    bool alive() const { return hp > 0; }
    bool isHeld() const { return hold.holder.valid(); }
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
