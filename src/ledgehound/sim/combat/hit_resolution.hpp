#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Call when an open hitbox has touched an actor, a shot or spikes. A down strike bounces once in each swing.
void noteHitboxContact(World& world, Actor& attacker, const HitboxTrack& hitbox);

} // namespace ledgehound
