#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Moves the awake props, those that they may touch, and the rigid shots.
void moveRigidBodies(World& world);

} // namespace ledgehound
