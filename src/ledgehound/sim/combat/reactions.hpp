#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Triggers `ally_death` for the allies that sense it. A boss senses one anywhere in the room.
void reportDeathToAllies(World& world, const Actor& dead);

/// Call for a hit that would kill. True if a reaction to `lethal` will act, so that the actor survives.
bool tryTriggerLethalReactions(World& world, Actor& actor);

/// One reaction may trigger another, as `dies` does, but each acts at most once in a tick. So a chain always ends.
void runReactionsOf(World& world, ActorId id);

} // namespace ledgehound
