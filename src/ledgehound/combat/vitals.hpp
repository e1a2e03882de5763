#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability.hpp>

namespace ledgehound {

/// What hits have done to an actor.
struct Vitals {
    double hp = 0;
    /// The tick of the last hit, for the flash.
    Tick hitAt = -1000;
    Tick invulnerableUntil = 0;
    /// Until then hits damage but do not interrupt.
    Tick steadyUntil = 0;
    /// The velocity of a knockback, and its end.
    Vec2 push;
    Tick pushedUntil = 0;

    bool alive() const { return hp > 0; }
};

} // namespace ledgehound
