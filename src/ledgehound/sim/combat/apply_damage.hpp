#pragma once

#include <ledgehound/combat/damage.hpp>
#include <ledgehound/sim/world.hpp>

/// What a hit does to the one that it lands on.
namespace ledgehound {

/// True if it has a shield, and neither a stagger nor an attack's recovery has lowered it.
bool isGuardUp(const Enemy& enemy, const GuardDef& guard);

HitResult damagePlayer(World& world, Hit hit);
HitResult damageEnemy(World& world, Enemy& enemy, Hit hit);

} // namespace ledgehound
