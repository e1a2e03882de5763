#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability.hpp>

#include <algorithm>

namespace ledgehound {

/// A tick that lies before anything that a timer could still care about.
inline constexpr Tick longAgo = -1000;

/// A move that does nothing to whoever it meets, such as a hop back, is no hit.
inline bool harms(const Blow& blow) { return blow.amount() > 0 || blow.status.kind != Status::None; }

/// A status that an actor has, or last had.
struct Affliction {
    Tick since = longAgo;
    Tick until = longAgo;
    double strength = 0;
    ActorId source;
};

/// What hits have done to an actor.
struct Vitals {
    double hp = 0;
    /// The tick of the last hit, for the flash.
    Tick hitAt = longAgo;
    Tick invulnerableUntil = 0;
    /// The end of the invulnerability that follows a hit, which does not stop a burn.
    Tick hitGraceUntil = 0;
    /// A burn's strength, summed over the ticks since it last dealt damage.
    double burnOwed = 0;
    /// Until then hits damage but do not interrupt.
    Tick steadyUntil = 0;
    /// Spikes hurt an enemy that lies in them again and again, but not before this.
    Tick spikedUntil = 0;
    /// The velocity of a knockback, and its end.
    Vec2 push;
    Tick pushedUntil = longAgo;
    /// The poise that hits have taken, which counts until it refills.
    double poiseLost = 0;
    Tick poiseRefillsAt = 0;
    /// One for each Status.
    std::array<Affliction, enumNames<Status>.size()> afflictions{};

    bool alive() const { return hp > 0; }
    bool pushed(Tick now) const { return now < pushedUntil; }
    double poiseLostAt(Tick now) const { return now < poiseRefillsAt ? poiseLost : 0; }
    const Affliction& affliction(Status status) const { return afflictions[static_cast<std::size_t>(status)]; }
    bool has(Status status, Tick now) const { return now < affliction(status).until; }
    /// The share of its speed that a slow leaves it. Only a stun stops it altogether.
    double pace(Tick now) const {

        return has(Status::Slow, now) ? 1 - std::min(strongestSlow, affliction(Status::Slow).strength) : 1;
    }
};

} // namespace ledgehound
