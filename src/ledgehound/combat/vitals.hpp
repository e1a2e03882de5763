#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability.hpp>

namespace ledgehound {

/// A tick that lies before anything that a timer could still care about.
inline constexpr Tick longAgo = -1000;

/// What hits have done to an actor.
struct Vitals {
    double hp = 0;
    /// The tick of the last hit, for the flash.
    Tick hitAt = longAgo;
    Tick invulnerableUntil = 0;
    /// Until then hits damage but do not interrupt.
    Tick steadyUntil = 0;
    /// Spikes hurt an enemy that lies in them again and again, but not before this.
    Tick spikedUntil = 0;
    /// The velocity of a knockback, and its end.
    Vec2 push;
    Tick pushedUntil = longAgo;

    bool alive() const { return hp > 0; }
    bool pushed(Tick now) const { return now < pushedUntil; }
};

} // namespace ledgehound
