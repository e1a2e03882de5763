#pragma once

#include <ledgehound/combat/shots/projectile.hpp>

namespace ledgehound {

/// For one step, with the swing and the pull of its owner. It takes the shot's chain until `applyRigidStep`.
RigidBody makeRigidBody(Projectile& shot, std::optional<Vec2> ownerCentre);

void applyRigidStep(Projectile& shot, RigidBody& body);

} // namespace ledgehound
