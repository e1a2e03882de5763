#pragma once

#include <ledgehound/combat/vitals.hpp>
#include <ledgehound/events/event.hpp>

namespace ledgehound {

/// A blow that has met a body.
struct Hit {
    /// Not valid for terrain.
    ActorId source;
    Blow blow;
    Vec2 at;
    /// The way that it pushes: a unit vector, or zero.
    Vec2 direction;
};

enum class Wound : std::uint8_t {
    /// The target was invulnerable, or dead already.
    None,
    /// It lost hp, and carries on with what it was doing.
    Shrugged,
    Interrupting,
    Fatal
};

/// Takes the hit's damage from `vitals`, reports it, and starts its knockback, which lasts `pushTicks`.
Wound suffer(Vitals& vitals, const Hit& hit, Tick pushTicks, const Reporter& report);

} // namespace ledgehound
