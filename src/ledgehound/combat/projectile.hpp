#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability.hpp>

namespace ledgehound {

struct Projectile {
    ActorId owner;
    Vec2 position;
    /// Where it was a tick ago. It hits whatever lies between the two.
    Vec2 previous;
    Vec2 velocity;
    double radius = 0;
    Blow blow;
    Tick endsAt = 0;
};

} // namespace ledgehound
