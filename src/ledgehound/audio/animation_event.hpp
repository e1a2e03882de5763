#pragma once

#include <ledgehound/core/vec2.hpp>
#include <ledgehound/defs/ids.hpp>

#include <string>

namespace ledgehound {

/// Fired when an animation enters a named frame. The name selects a sound and a particle effect.
struct AnimationEvent {
    std::string name;
    ActorId actor;
    /// The actor's feet.
    Vec2 at;
    Facing facing = Facing::Right;
};

} // namespace ledgehound
