#pragma once

#include <ledgehound/combat/damage.hpp>
#include <ledgehound/sim/world.hpp>

/// What a hit does to the one that it lands on.
namespace ledgehound {

/// True if it has a shield, and neither a stagger nor an attack's recovery has lowered it.
bool isGuardUp(const Enemy& enemy, const GuardDef& guard);

/// Every hit goes through here: an attack, a touch, a burn or terrain, on the player or on an enemy.
HitResult applyHit(World& world, Actor& victim, Hit hit);

/// Tells an attacker's reactions how its hit went.
void reportHitToAttacker(World& world, ActorId attacker, HitResult result);

void healActor(World& world, Actor& actor, double amount, ActorId source);
/// Interrupts it, and keeps it from acting until then.
void stunActor(World& world, Actor& actor, Tick until);
/// Kills it whatever protects it, unless it is the player as a god.
void killActor(World& world, Actor& actor, ActorId source = {});
/// Throws it upward by `height`.
void launchActor(World& world, Actor& actor, double height);

/// Runs one tick of its burn, if it has one.
void applyBurnDamage(World& world, Actor& actor);

} // namespace ledgehound
