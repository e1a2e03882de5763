#pragma once

#include <ledgehound/sim/world.hpp>

/// Keeps an actor's modifiers, parts and holds up to date.
namespace ledgehound {

/// Puts its variables, parts, modifiers and timers as they are at the start of a life, and triggers `spawn`.
void resetActorBlocks(World& world, Actor& actor);

/// One that it has already lasts from now.
void applyModifier(World& world, Actor& actor, ModifierRef ref);
void removeModifier(World& world, Actor& actor, std::string_view id);

/// Ends the modifiers whose time is up, and follows the `when` of its modifiers and parts.
void updateModifiersAndParts(World& world, Actor& actor);

/// Ends the hold on `victim`, and the stun that came with it.
void releaseHeldActor(World& world, Actor& victim);

} // namespace ledgehound
